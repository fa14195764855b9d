# The attendant's guide on one page. Each {placeholder} becomes the name of a page or button of the staff panel.
format: 1

attendant:
  title: "The attendant’s guide"
  lead: "Cavagnole starts by itself. Everything else is on the staff panel."
  call: "Whom to call"
  phone: "Telephone"
  part:
    open: "Opening the panel"
    daily: "From day to day"
    wrong: "When something is wrong, look at “{health}” first"
  open:
    hold: "Hold a finger in a top corner for three seconds, even if the screen is dark. On a flat table, hold two corners at once."
    pin: "Enter the PIN and touch “{ok}”. Never write it on this page."
    close: "End with “{close}”. Left alone, it locks after two minutes."
  task:
    morning: "Each morning, wipe the glass and look for faults"
    out: "Stop the game for a while, or start it again"
    volume: "Make it louder or softer"
    evening: "Stay open late, for this evening only"
    holiday: "Close on a holiday"
    ball: "Replace a lost ball"
    statistics: "Take the visitor figures to the office"
    back_up: "Back up now (a stick left in gets one daily)"
    clock: "Put the clock right"
    restart: "Start afresh when the kiosk behaves oddly"
  symptom:
    dark: "The screen is dark during opening hours."
    frozen: "The screen is frozen."
    touch: "Touches land in the wrong place."
    pin: "Nobody knows the PIN."
    box: "The draw box is not found, or does not answer."
    port: "Its port is forbidden, in use or unusable."
  remedy:
    dark: "Check the power, then “{hours}”, “{dates}” and the clock."
    frozen: "Wait a minute for it to restart. If it does not, switch it off and on."
    touch: "Clean the glass. If “{touch}” still misses, call a technician."
    pin: "A technician sets a new one."
    content: "Visitors see the last good content. Tell the curator."
    box: "Unplug it and plug it in again. Visitors can still play by touch."
    port: "Plug it in anew, check “{connection}”, or call a technician."
    tags: "Use “{enrol}” or “{restore}”."
    box_unseen: "Count the twelve balls, and try each on the page “{box}”."
    box_stuck: "Free the button, or put the ball back in the bag."
    touch_stuck: "Clean and dry the glass. Call a technician if it stays."
    state: "Call a technician. Visitors can play, but a restart loses changes."
    damaged: "Check the settings, or use “{restore}”. Then restart."
    settings: "Use “{restore}”, or tell a technician."
    audio: "Check the loudspeaker’s cable, then try “{test_sound}”."
    speech: "Call a technician."
    screen: "Restart. Tell a technician if it comes back."
    backup: "The stick may be full or locked. Put in another, and leave it there."
    hub: "Check the network cable. Visitors notice nothing."
    status: "Restart. Tell a technician if it stays."
staff:
  job:
    export_guide: "Write the attendant’s guide"
  job_help:
    export_guide: "One page to keep at the desk, as a PDF."
