# What `cavagnole doctor` may find. Scripts rely on the codes: reword a text, but keep its code.
# These are for technicians, so they are in English only. problems/wording.py has the formats.

# Any check
check_not_reached:
  outcome: not_checked
  message: The test ended before this check was made.
  remedy: Mend what failed, if anything did, and run it again.
check_crashed:
  outcome: failed
  message: "The program stopped during this check. Its last words: {output}"
  remedy: Mend what that names and run it again. If it names nothing, look for a lack of memory or power in the system's log.
check_hung:
  outcome: failed
  message: The program did not answer for {seconds:.0f} seconds during this check, and was stopped.
  remedy: Restart the computer and run it again. If it hangs again, try another device or driver.

# Screen and renderer
screen_works:
  outcome: passed
  message: The kiosk draws on a screen of {width} × {height} pixels.
screen_small:
  outcome: warning
  message: The screen has only {width} × {height} pixels, so small type is hard to read.
  remedy: Use a screen of 1920 × 1080 or more, at its own resolution.
screen_blank:
  outcome: failed
  message: A window of {width} × {height} pixels opens, but the picture in it is blank.
  remedy: Install the system's updates, which bring the graphics driver, and restart. On Windows, also try KIVY_GL_BACKEND=glew.
screen_absent:
  outcome: failed
  message: There is no display to show the kiosk on.
  remedy: Run this from the machine's own graphical session, or install the kiosk with deploy/install.
screen_refused:
  outcome: failed
  message: "The kiosk could not take the screen: {output}"
  remedy: Check that the screen is connected and on, and that seatd runs. If cage crashes, put WLR_RENDERER=pixman in /etc/cavagnole.conf.
renderer_chip:
  outcome: passed
  message: "The graphics chip draws: {renderer}."
renderer_software:
  outcome: warning
  message: "The processor draws, without a graphics chip: {renderer}."
  remedy: That will do if the frames pass. Otherwise install the chip's driver, and remove any WLR_RENDERER line from /etc/cavagnole.conf.
renderer_absent:
  outcome: failed
  message: No window can be opened, because OpenGL does not work.
  remedy: Install the graphics driver. On Debian, run 'sudo apt install libegl1 libgl1 libgl1-mesa-dri'.

# Speed
frames_met:
  outcome: passed
  message: &frames >-
    While balls are played at the fullest table, the median frame takes {median_ms:.0f} ms (target {median_target_ms:.0f}),
    and 95% of {frames} frames take {p95_ms:.0f} ms or less (target {p95_target_ms:.0f}).
frames_missed:
  outcome: warning
  message: *frames
  remedy: &faster Close other programs, and check that the computer is not too hot. Mend any warning about the renderer, and lower a resolution that is above 1920 × 1080. Otherwise use a faster computer.
frames_too_slow:
  outcome: failed
  message: *frames
  remedy: *faster
response_met:
  outcome: passed
  message: &response The slowest change of screen shows {slowest_ms:.0f} ms after the finger lifts (target {target_ms:.0f}).
response_missed:
  outcome: warning
  message: *response
  remedy: *faster
response_too_slow:
  outcome: failed
  message: *response
  remedy: *faster
needs_screen:
  outcome: not_checked
  message: This can be measured only on a screen that works.
  remedy: Mend the screen, and run it again.

# Touch
touch_found:
  outcome: passed
  message: "A touchscreen is connected: {name}. Whether it answers under the finger is a check by hand."
touch_single:
  outcome: warning
  message: &single "The touchscreen takes only one finger at a time: {name}."
  remedy: Visitors cannot pinch to zoom, and a resting palm blocks it. Use a multi-touch screen if you can.
touch_single_flat:
  outcome: failed
  message: *single
  remedy: A flat table needs a screen that takes at least ten touches.
touch_absent:
  outcome: failed
  message: No touchscreen is connected.
  remedy: Plug in the screen's USB cable as well as its video cable, and switch the screen on.
touch_unknown:
  outcome: not_checked
  message: This system does not list its touchscreens.
  remedy: Use the touch test in the staff panel.

# Sound and voices
sound_played:
  outcome: passed
  message: The sound card played an effect to its end, at volume {volume}. Whether it is heard is a check by hand.
sound_failed:
  outcome: failed
  message: "No sound can be played: {cause}."
  remedy: >-
    Connect the loudspeaker, and close other programs that play sound. On an installed kiosk, choose a card from 'aplay -l'
    with ALSA_CARD in /etc/cavagnole.conf. For a silent kiosk, set the volume to 0.
sound_stalled:
  outcome: failed
  message: The sound card took an effect, but did not finish playing it.
  remedy: Unplug the sound card and plug it in again, or restart the computer.
sound_diverted:
  outcome: not_checked
  message: SDL_AUDIODRIVER={driver} sends the sound to no loudspeaker.
  remedy: Remove that variable, and run it again.
volume_off:
  outcome: not_used
  message: The volume is set to 0, so this kiosk is silent.
voices_spoke:
  outcome: passed
  message: "Every language was spoken: {voices}."
voices_plain:
  outcome: passed
  message: "Every language was spoken: {voices}. Clearer voices are optional: 'cavagnole voices' fetches them."
voice_failed:
  outcome: failed
  message: "Speech failed in {language}. {cause}"
  remedy: Install espeak-ng, or correct speech_command in the settings. For a natural voice, run 'cavagnole voices' again.
voices_need_sound:
  outcome: not_checked
  message: Speech cannot be tried while no sound is played.
  remedy: Mend the sound, and run it again.

# The draw box
box_answered:
  outcome: passed
  message: The draw box on {device} answers. 'cavagnole box test' tries each button, lamp and ball.
box_none:
  outcome: not_used
  message: No draw box is set up, so visitors draw on the screen.
box_not_set_up:
  outcome: warning
  message: No draw box is set up, but a device that may be one is plugged in at {device}.
  remedy: If it is the box, choose its port in the staff panel.
box_failed:
  outcome: failed
  message: "{cause}"
  remedy: If this kiosk has no draw box, choose no port in the staff panel.
box_tags_missing:
  outcome: failed
  message: "These balls have no tag enrolled: {balls}."
  remedy: Enrol them in the staff panel, or with 'cavagnole box enrol'.
box_quiet:
  outcome: not_checked
  message: The reader on {device} sent nothing. A bare reader speaks only when a ball is on it.
  remedy: &box_test Use Test the box in the staff panel.
box_held:
  outcome: not_checked
  message: A running kiosk holds the box's port.
  remedy: *box_test

# Clock and time zone
clock_synchronised:
  outcome: passed
  message: It is {now}, and a time server keeps the clock right.
clock_behind:
  outcome: failed
  message: The clock says {now}, which is before this program was installed.
  remedy: Set the clock in the staff panel. If it is wrong after every start, renew or fit the computer's clock battery.
clock_forgets:
  outcome: warning
  message: It is {now}. With no time server and no clock battery, the time is lost whenever the power is off.
  remedy: Connect the network, or fit a clock with a battery. The opening hours and the statistics depend on it.
clock_unconfirmed:
  outcome: not_checked
  message: The clock says {now}, and no time server is known to confirm that.
  remedy: Compare it with your watch, and set it if it is wrong.
zone_set:
  outcome: passed
  message: The time zone is {zone}.
zone_unset:
  outcome: warning
  message: The time zone is UTC, as on a system where none was chosen.
  remedy: &set_zone Choose the museum's zone, as in 'sudo timedatectl set-timezone Europe/Brussels'.
zone_unset_with_hours:
  outcome: failed
  message: The time zone is UTC, as on a system where none was chosen, and the opening hours follow it.
  remedy: *set_zone

# Disk, settings, content and PIN
disk_fine:
  outcome: passed
  message: The state and the cache can be written, and {free_gb:.1f} GB is free.
disk_low:
  outcome: warning
  message: &free Only {free_gb:.1f} GB is free for {folder}.
  remedy: &make_room Make room, or use a larger disk. Keep 2 GB free for the cache, new content and upgrades.
disk_full:
  outcome: failed
  message: *free
  remedy: *make_room
disk_unwritable:
  outcome: failed
  message: "Nothing can be saved in {folder}: {cause}."
  remedy: Give the folder to the kiosk's account, and make room. A memory card that has turned read-only is worn out, and must be replaced.
settings_fine:
  outcome: passed
  message: The settings have no mistakes.
settings_wrong:
  outcome: failed
  message: "{first}"
  remedy: Correct the file. Until then the kiosk uses the last good settings.
content_fine:
  outcome: passed
  message: The content has no errors or warnings.
content_warnings:
  outcome: warning
  message: "The content can be shown, but has warnings ({count}). The first: {first}"
  remedy: Run 'cavagnole check', which lists them all.
content_errors:
  outcome: failed
  message: "The content has errors ({count}). The first: {first}"
  remedy: Run 'cavagnole check', which lists them all. The screen and the voices were tested with the packaged content if this one could not be read.
pin_set:
  outcome: passed
  message: A staff PIN is set.
pin_unset:
  outcome: failed
  message: No staff PIN is set, or it cannot be read, so nobody can open the staff panel.
  remedy: Run 'cavagnole pin'.

# The soak
soak_passed:
  outcome: passed
  message: "The kiosk played for {played} without an error. Visits: {visits}."
soak_cut_short:
  outcome: warning
  message: "The kiosk played for {played} of the {wanted} that were asked, without an error. Visits: {visits}."
  remedy: Run it again if the museum asks for the whole time.
soak_errors:
  outcome: failed
  message: "The kiosk played for {played}. Visits: {visits}. Errors: {errors}. The first: {first}"
  remedy: Run 'cavagnole check --screens'. If that finds nothing, send the output of 'doctor --soak HOURS --json' to the maintainer.
soak_stopped:
  outcome: failed
  message: "The kiosk crashed or froze after {played}. Visits: {visits}. Its last words: {output}"
  remedy: Look for heat, or a lack of memory or power, in the system's log. If there is none, send this report to the maintainer.
memory_level:
  outcome: passed
  message: &memory After the warm-up, memory changed by {growth_mib:+.1f} MiB, to {mib:.0f} MiB. It may grow by {most_mib}.
memory_grew:
  outcome: failed
  message: *memory
  remedy: Install the system's updates, which bring the graphics driver. If it still grows, restart the kiosk each night, and tell the maintainer.
memory_warming_up:
  outcome: not_checked
  message: Memory changed by {growth_mib:+.1f} MiB, to {mib:.0f} MiB, but the kiosk was still warming up.
  remedy: Soak for an hour or more.
memory_unknown:
  outcome: not_checked
  message: Memory is measured on Linux only.
  remedy: Watch it in the system's task manager during a soak.

# An installed kiosk
service_restarted:
  outcome: passed
  message: The exhibit was stopped for this test, and has started again.
service_failed:
  outcome: failed
  message: The exhibit was stopped for this test, and did not start again.
  remedy: Run 'sudo journalctl -u cavagnole' to see why.
service_stopped:
  outcome: warning
  message: The exhibit was not running before this test, and was left so.
  remedy: Run 'sudo systemctl start cavagnole'.
