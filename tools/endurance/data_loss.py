"""The error that the kill tests raise."""


class DataLoss(Exception):
    """The kiosk or the studio no longer has something that it had shown or saved."""
