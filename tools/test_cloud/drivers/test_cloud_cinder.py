"""A volume driver that stores nothing. Cinder's own fake driver is built on
the LVM one, and still runs qemu-img and iSCSI tools for a volume from an image."""

from typing import Any

from cinder.volume import driver


class Driver(driver.VolumeDriver):
    VERSION = "1"

    def nothing(self, *args: Any, **kwargs: Any) -> None:
        return None

    check_for_setup_error = create_volume = delete_volume = extend_volume = nothing
    create_snapshot = delete_snapshot = revert_to_snapshot = nothing
    create_volume_from_snapshot = create_cloned_volume = nothing
    create_export = ensure_export = remove_export = terminate_connection = nothing

    def clone_image(self, *args: Any, **kwargs: Any) -> tuple[None, bool]:
        return None, True

    def initialize_connection(self, volume: Any, connector: Any, **kwargs: Any) -> dict[str, Any]:
        return {"driver_volume_type": "fake", "data": {}}

    def get_volume_stats(self, refresh: bool = False) -> dict[str, Any]:
        return {
            "volume_backend_name": "fake",
            "vendor_name": "none",
            "driver_version": self.VERSION,
            "storage_protocol": "fake",
            "total_capacity_gb": 10**6,
            "free_capacity_gb": 10**6,
            "reserved_percentage": 0,
            "multiattach": True,
        }
