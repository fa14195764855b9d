# The staff page that sets the clock. Keep each {placeholder} as it is.
format: 1

staff:
  clock:
    title: "Date and time"
    help: "The opening hours and the statistics follow this clock."
    text: "Choose the year, month, day, hour and minute, then save."
    year: "Year"
    month: "Month"
    day: "Day"
    hour: "Hour"
    minute: "Minute"
    zone: "Time zone: {zone}. A technician can change it."
    skipped: "This time does not exist: that night the clocks go forward."
    repeated: "That night this time comes twice. Which is it?"
    summer: "Summer time"
    winter: "Winter time"
    set_by_network: "This clock follows the network, so it cannot be set here. If it is wrong, ask a technician to check the time zone and the time server."
    set_by_system: "On this computer the kiosk may not set the clock. Change the date and time in the computer’s own settings, and the kiosk follows at once."
  done:
    clock:
      title: "The clock is set"
      text: "If it is wrong again after a power cut, ask a technician for a new clock battery."
    clock_until_off:
      title: "The clock is set, for now"
      text: "This computer loses the time whenever it is off. Leave it on, or ask a technician for a clock with a battery."
  trouble:
    clock:
      title: "The clock could not be set"
      text: "Restart the kiosk and try again. If it fails again, call a technician."
    skipped_hour:
      title: "That time does not exist"
      text: "Summer time skips it on that night. Check the date, or choose the next hour."
