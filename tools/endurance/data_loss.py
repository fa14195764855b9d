"""What a kill must never cause."""


class DataLoss(Exception):
    """The kiosk or the studio no longer has something that it had shown or saved."""
