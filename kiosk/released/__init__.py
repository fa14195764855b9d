"""Released names that the kiosk itself no longer uses: thin adapters over what took their place."""
