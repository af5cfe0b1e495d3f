// /dev/spidev0.0 with nothing wired to it, as on a table whose reader has not been fitted yet.
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/spi/spi.h>

static int read_zeros(struct spi_controller *bus, struct spi_device *device, struct spi_transfer *transfer)
{
	if (transfer->rx_buf)
		memset(transfer->rx_buf, 0, transfer->len);
	return 0;
}

static int __init add_bus(void)
{
	// spidev binds only to the chips that it lists, of which this is one.
	struct spi_board_info chip = { .modalias = "dh2228fv", .max_speed_hz = 10000000 };
	struct platform_device *parent = platform_device_register_simple("empty_spi", -1, NULL, 0);
	struct spi_controller *bus = IS_ERR(parent) ? NULL : spi_alloc_host(&parent->dev, 0);

	if (!bus)
		return -ENOMEM;
	bus->bus_num = 0;
	bus->num_chipselect = 2;
	bus->mode_bits = SPI_CPOL | SPI_CPHA | SPI_CS_HIGH;
	bus->transfer_one = read_zeros;
	if (spi_register_controller(bus) || !spi_new_device(bus, &chip))
		return -ENODEV;
	return 0;
}

module_init(add_bus);
MODULE_DESCRIPTION("An SPI bus with nothing on it");
MODULE_LICENSE("Dual MIT/GPL");
