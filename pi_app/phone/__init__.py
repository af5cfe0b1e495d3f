"""The page for phones. It runs in a process of its own, and never touches the loop.

To add a part to it, write a module with a `PhoneSection`, and name that in `SECTIONS` in `site.py`:

    def _add_routes(routes: Routes, loan: Loan) -> None:
        @routes.get("/pets")
        def pets() -> Reply:
            return page("pets", _("Pets"), back="/", pets=...)   # templates/pets.html

        @routes.post("/pets/<key>", megabytes=MEDIA_MEGABYTES)   # without `megabytes`, only text fits
        def save(key: str) -> Reply:
            if not (name := typed("name")):
                raise Declined(_("Type a name."), field="name")  # the form stays as it is, files too
            with loan.media.taken(photo=MediaKind.PICTURE) as names:
                loan.store.documents.put(key, Pet(name, names["photo"]))  # "own/HASH.jpg", or ""
            loan.confirm(Change.PEOPLE)
            return done("/pets", _("Saved."))

    PETS = PhoneSection("/pets", "🐈", N_("Pets"), N_("Name them"), _add_routes)

The guard stands before every route, and the key travels in a cookie, so links are plain paths. Handlers
run on several threads, each in its phone's language. A GET changes nothing.

A template is bottle's SimpleTemplate, and holds what goes under the heading. `{{ }}` escapes; never write
`{{! }}`. It has `_`, `ngettext`, `pgettext`, `emoji_url`, `media_url` and `include("other.html", ...)`.
Inline scripts and styles are forbidden by the page's policy: `page(..., script="pets.js")` adds a file of
`static/`. `static/phone.css` lists its classes.

Every `<form method="post">` works without JavaScript. With it, `static/forms.js` keeps what is typed until
`done` confirms it, and sends it again after a dropped connection; the handler runs once. A POST may also
answer with a `page`, which replaces the one shown. These attributes steer it:

    form    data-draft="NAME"     names the draft, if the form's action does not tell it from all others
    form    data-plain            left to the browser, as for a download
    form or button  data-confirm="Really?"
    hidden input    data-keep     kept with the draft, such as the version that the typing began from
    file input      data-photo    shrunk before it is sent, and shown
    file input      data-sound    turned into WAV if it is a phone's own M4A or a video
    file input      data-megabytes="50"   refused before it is sent

Tests use the `phone` fixture of `tests/phone/conftest.py`.
"""
