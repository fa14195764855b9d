# The staff panel. Keep each {placeholder} as it is.
format: 1

staff:
  close: "Close the panel"
  back: "Back"
  cancel: "Cancel"
  save: "Save"
  down: "{name}: less"
  up: "{name}: more"
  fixed: "Fixed by the command that starts the kiosk."
  ends_game: "A visitor’s game is waiting under this panel. It will be ended."
  unsaved:
    title: "Not saved"
    text: "The change is in force, but it will be lost when the kiosk restarts. Call a technician: the kiosk cannot write to its disk."

  no_pin:
    title: "For staff only"
    text: "This panel stays shut until it has a PIN. A technician sets one with the command “cavagnole pin”."
  pin:
    title: "For staff only"
    ask: "Enter the PIN."
    wrong: "That is not the PIN. Try again."
    wait: "Too many wrong tries. Wait {time}."
    short: "A PIN has {least} to {most} digits."
    choose: "Choose a new PIN of {least} to {most} digits."
    again: "Enter the new PIN once more."
    differs: "The two were not the same. Enter the new PIN again."
    erase: "Erase a digit"
    enter: "OK"
  new_pin:
    title: "Change the PIN"
    help: "For when the wrong people know it."
  pin_changed:
    title: "The PIN is changed"
    text: "The old one no longer works. Tell your colleagues."

  health:
    title: "Health"
    well: "All is well"
    no_faults: "The kiosk has found no faults."
    out: "Out of service"
    out_means: "Shows visitors a notice in place of the game."
    is_out: "Once you close the panel, visitors see only the notice."
    version: "Version"
    uptime: "Running for"
  fault:
    content:
      title: "The content has errors."
      text: "Visitors see the last good content. Ask the curator to correct these lines."
    box:
      title: "The draw box does not answer."
      text: "Check its cable. Visitors can still play by touch."
    box_unseen:
      title: "A ball or button has not come up for many rounds."
      text: "Check that all twelve balls are in the bag, and try each one on the page “Draw box”."
    state:
      title: "The kiosk cannot save."
      text: "Visitors can play, but changes are lost at a restart. Call a technician: the disk may be full."
    damaged:
      title: "A damaged file was set aside."
      text: "Check the settings, or restore a backup. A restart clears this message."
    settings:
      title: "The settings file has a mistake."
      text: "The kiosk works on, and changes on this panel are kept. Have these lines corrected, or restore a backup."
    backup:
      title: "The daily backup failed."
      text: "The stick may be full or locked. Put in another, or make room on it. Visitors notice nothing."
    audio:
      title: "Sound cannot be played."
      text: "Check the loudspeaker’s cable, then play the test sound on the page “Visitors”."
    speech:
      title: "Spoken guidance does not work."
      text: "The speech program is missing or has failed. Call a technician."
    touch_stuck:
      title: "The screen feels touches where nobody touches it."
      text: "The kiosk ignores that spot until it stops. Clean and dry the glass. Call a technician if this stays."
    screen:
      title: "A screen had an error."
      text: "The kiosk has recovered. Restart it, and tell a technician if this comes back."
    hub:
      title: "The museum’s monitor cannot be reached."
      text: "Visitors notice nothing. Check the network cable."
    status:
      title: "The kiosk cannot report its status."
      text: "Visitors notice nothing. Restart the kiosk, and tell a technician if this stays."
  box_fault:
    not_found:
      title: "The draw box is not found."
      text: "Check its cable, and the port under “Reader and port”. Visitors can still play by touch."
    permission:
      title: "The kiosk is not allowed to use the draw box’s port."
      text: "Ask a technician to give the kiosk access to it."
    in_use:
      title: "Another program is using the draw box."
      text: "Unplug the box and plug it in again. If that fails, ask a technician to close the program."
    unusable:
      title: "The draw box’s port cannot be used."
      text: "Choose another one under “Reader and port”."
    silent:
      title: "The draw box has gone silent."
      text: "Unplug it and plug it in again."
    tags:
      title: "The list of enrolled balls has a mistake."
      text: "The last good list is used. Enrol the balls anew, restore a backup, or call a technician."

  setting:
    language: "The language that greets visitors"
    languages: "Visitors may also choose"
    idle: "Time until “Still there?”"
    volume: "Volume of the sounds"
    variant: "The rules that are dealt first"
    variants: "Visitors may also choose"
    players: "Seats at the table"
    evening_rounds: "Rounds in an evening"
    reader: "Kind of reader"
    port: "Port"
    sums: "The figures of what each ball would do"
    lessons: "Offer “With a class” on Home"
  visitors:
    title: "Visitors"
    silent: "Silent"
    test_sound: "Play a test sound"
  games:
    title: "Games"
    seats: "{count} seats"
    next_game: "Changes count from the next game. One that has begun keeps its rules."
    sums_offered: "Behind a switch"
    sums_shown: "Shown"
    sums_hidden: "Hidden"

  hours:
    title: "Opening hours"
    open: "Open now"
    closed: "Closed now"
    clock: "The kiosk’s clock says {date}, {time}."
    help: "Touch a day to change it. Outside these hours the screen is dark, but a long press in a top corner still opens this panel."
    open_until: "Staying open until {time}"
    asleep: "Closed remotely"
  stay_open:
    title: "Stay open late"
    text: "The kiosk is open from now until this time, just this once. After that the usual hours apply again."
    take_back: "Back to the usual hours"
  day:
    timed: "Set hours"
    all_day: "Day and night"
    closed: "Closed"
    opens: "Opens at"
    closes: "Closes at"
    earlier: "{name}: {time} earlier"
    later: "{name}: {time} later"
    on_open_days: "Use these hours on every open day"
    overnight: "This closes after midnight, on the next day."
  dates:
    title: "Closed dates"
    help: "Touch a date to close it, or to open it again. Dark dates are closed."
    earlier: "Previous month"
    later: "Next month"
    none: "None"
  date:
    never: "Usual opening hours"
    once: "Closed once"
    yearly: "Closed every year"

  box:
    title: "Draw box"
    none: "No draw box is set up"
    searching: "Looking for the box…"
    connected: "Connected"
    enrolled: "Balls with a tag: {count} of {total}."
    unseen: "Not seen: {numbers}"
    any_button: "There is no bag: any button draws a ball"
    reads: "Last reads"
    no_reads: "Nothing yet. Put a ball on the reader, or press a button on the box."
  read:
    button: "Button {number}"
    tag: "Ball {number}"
    unknown_tag: "A tag that is not enrolled"
    draw: "The Draw button"
    new: "The New button"
    hello: "The box has started"
    ping: "A sign of life"
    text: "Other text, ignored"
    noise: "Unreadable, ignored"
  connection:
    title: "Reader and port"
    none: "No box"
    auto: "Automatic"
    help: "“Automatic” suits most boxes. A box that you plug in now appears here."
    no_port: "This reader types like a keyboard, so it needs no port."
  reader:
    lines: "Arduino box"
    rdm6300: "RDM6300, Grove"
    id12: "ID-12LA, ID-20LA"
    parallax: "Parallax"
    keyboard: "Keyboard reader"
  balls:
    title: "Enrol balls"
    text: "Teach the kiosk which tag is in which ball. A box with only buttons does not need this."
    all: "All twelve, in turn"
    single: "Or replace one ball"
    lacking: "Without a tag: {numbers}."
  enrol:
    present: "Put ball {number} on the reader"
    help: "Take it away when the next number appears. Each ball is saved at once."
    conflict: "That is ball {owner}. Take it away and try the right one."
    reassign: "Make it ball {number}, no longer {owner}"
    error: "The ball cannot be saved. Try again, or call a technician."
    lost: "The draw box does not answer. Check its cable."
    skip: "Skip this ball"
    stop: "Stop"
    done: "Finished"
    saved:
      "0": "No ball was changed."
      one: "One ball is enrolled."
      other: "{count} balls are enrolled."

  statistics:
    title: "Statistics"
    days: "{count} days"
    chart: "Visits by day"
    visits: "Visits"
    dwell: "Average visit"
    begun: "Rounds begun"
    finished: "Rounds finished"
    none: "Nothing in this period."
    lost: "Days of this period were lost to a damaged file. The report names them."
  topic:
    languages:
      button: "Languages"
      heading: "Visits by language"
    variants:
      button: "Rules"
      heading: "Rounds begun, by rules"
    sources:
      button: "Box or touch"
      heading: "Rounds finished"
    chapters:
      button: "History"
      heading: "Chapters read"
  source:
    touch: "By touch"
    box: "With the draw box"
    mixed: "With both"

  stick:
    title: "USB stick"
    insert: "Put a USB stick in the kiosk"
    help: "It appears here within seconds. A stick carries statistics, content and backups. Leave one in, and the kiosk backs up to it every day."
    which: "Which stick?"
    outward: "From the kiosk to the stick"
    inward: "From the stick to the kiosk"
  job:
    export_statistics: "Export statistics"
    export_content: "Export content"
    back_up: "Make a backup"
    import_content: "Import content"
    restore: "Restore a backup"
    undo_import: "Previous content"
  job_help:
    export_statistics: "The figures of every day, for a spreadsheet."
    export_content: "Texts, pictures and rules, for the curator to edit."
    back_up: "Settings, balls, content and statistics. A stick that is left in gets one every day."
    import_content: "The curator’s new texts, pictures and rules."
    restore: "Settings, balls and content as they were, or all of a kiosk that broke down."
    undo_import: "Go back to the content from before the last import."
  backups:
    title: "Which backup?"
    other: "Another backup"
    replacing: "This kiosk takes that one’s place"
    takes_over: "The kiosk also takes that one’s name, statistics and network settings, and restarts afterwards. Its PIN stays."
    unnamed: "A kiosk without a name"
    whose:
      one: "{name}, {count} visit"
      other: "{name}, {count} visits"
  working:
    title: "One moment…"
    text: "Do not take the stick out. This can take a few minutes."
  done:
    export:
      title: "It is on the stick"
      text: "You can take the stick out. Look for:"
    import_content:
      title: "The content is imported"
      text: "Visitors see it within seconds. You can take the stick out."
    undo_import:
      title: "The previous content is back"
      text: "Visitors see it within seconds. The same button brings back the other content."
    back_up:
      title: "The backup is on the stick"
      text: "Leave the stick in, and it gets a new backup every day. You can also take it out now. Look for:"
    restore:
      title: "The backup is restored"
      text: "It is in force, and what it replaced is kept in the kiosk. Leave the stick in for the daily backup."
  trouble:
    no_stick:
      title: "The stick is gone"
      text: "Put it in and try again."
    no_content:
      title: "There is no content on the stick"
      text: "It must be in the folder cavagnole/content. “Export content” makes that folder."
    bad_content:
      title: "The content has errors"
      text: "Nothing was changed. Ask the curator to correct these lines."
    too_large:
      title: "The content is too large"
      text: "Nothing was changed. Ask the curator for fewer or smaller files."
    no_way_back:
      title: "There is no previous content"
      text: "Import the content that you want from a stick."
    no_backup:
      title: "There is no backup on the stick"
      text: "Use the stick on which the backup was made."
    bad_state:
      title: "No backup was made"
      text: "The kiosk’s settings or list of balls have a mistake. The stick is unchanged. Have these lines corrected first."
    bad_backup:
      title: "The backup has errors"
      text: "Nothing was changed. Use another backup, or have these lines corrected."
    full:
      title: "There is not enough room"
      text: "When copying to the stick, use an emptier one. When copying to the kiosk, call a technician."
    read_only:
      title: "Writing is not allowed"
      text: "When copying to the stick, unlock it or use another. When copying to the kiosk, call a technician."
    failed:
      title: "That did not work"
      text: "Try again, or use another stick. If it fails again, call a technician."

  upkeep:
    title: "Maintenance"
  restart:
    title: "Restart"
    help: "Try this first when the kiosk behaves oddly."
  quit:
    title: "Quit"
    help: "Stops the exhibit and shows the computer’s desktop."
  touch:
    title: "Touch test"
    help: "Shows where the screen feels your finger."
    text: "Touch all four corners, and anywhere else. The ring should appear around your finger. If not, clean the glass or call a technician."
    reached: "Corners touched: {count} of {total}"
    top_left: "Top left corner"
    top_right: "Top right corner"
    bottom_left: "Bottom left corner"
    bottom_right: "Bottom right corner"
  keys:
    title: "Keypad test"
    help: "Shows the code of each key, and what it does."
    text: "Press a key to see its code and what it does."
    note: "A technician assigns codes under “keys” in settings.yaml. Digits are kept for the ball reader, and do not show."
    line: "Code {code}: {meaning}"
  key:
    up: "up"
    down: "down"
    left: "left"
    right: "right"
    select: "select"
    back: "back"
    speech: "speech on or off"
    repeat: "repeat"
    louder: "louder"
    softer: "softer"
    unused: "not in use"

  confirm:
    out_of_service:
      title: "Put the kiosk out of service?"
      text: "Visitors see a notice in place of the game, until you switch it off here."
      agree: "Yes, show the notice"
    enrol:
      title: "Replace the old tags?"
      text: "Once you put a new ball on the reader, the old ball with that number no longer works."
      agree: "Yes, replace"
    import_content:
      title: "Import the content?"
      text: "The stick’s texts, pictures and rules replace those in the kiosk. They are checked first, and you can go back afterwards."
      agree: "Yes, import"
    undo_import:
      title: "Go back to the previous content?"
      text: "It changes places with the present content, so nothing is lost."
      agree: "Yes, go back"
    restore:
      title: "Restore the backup?"
      text: "The backup’s settings, balls and content replace those in the kiosk. Its name, statistics, network settings and PIN stay."
      agree: "Yes, restore"
    restart:
      title: "Restart the kiosk?"
      text: "The screen goes dark for a few seconds."
      agree: "Yes, restart"
    quit:
      title: "Quit the kiosk?"
      text: "Visitors cannot play until someone starts it again."
      agree: "Yes, quit"

  unit:
    days: "{count} d"
    hours: "{count} h"
    minutes: "{count} min"
    seconds: "{count} s"
    percent: "{count}%"
  day_and_month: "{count} {month}"
  full_date: "{weekday} {date} {year}"
  # The calendar shows the first two letters of each day.
  weekday: {1: Monday, 2: Tuesday, 3: Wednesday, 4: Thursday, 5: Friday, 6: Saturday, 7: Sunday}
  month:
    {1: January, 2: February, 3: March, 4: April, 5: May, 6: June,
     7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
