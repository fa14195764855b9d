# The English of every problem, by its code. Scripts rely on the codes: reword a text, but keep its code.
# A new code also needs a curator's words, in four languages, in kiosk/studio/problem_words.yaml.
# {name} is a parameter, or the problem's key or language. {@code} is another text. wording.py has the formats.

# Places, and remedies that many problems share
at_line: line {number}
at_row: row {number}
in_sheet: sheet '{sheet}', {row}
at_screen: "{screen} ({options})"
plain_pass: "{language}, {orientation}, text {size}%"
aided_pass: "{@plain_pass}, high contrast, low reach"
and_more: "{first} and {count} more"
and_also: "{first} and {second}"
did_you_mean: Did you mean '{likely}'?
choose_from: "Choose from: {choices}."
remove_it: Remove it.
quote_it: "Put the whole text between straight double quotes: \"like this\"."
save_as_utf8: Save it as plain text, in UTF-8.

# Reading a file
file_missing: There is no such file. Check its name and folder.
file_is_folder: This is a folder. Name a file.
file_is_link: This is a link or a device. Put the file itself here.
file_unreadable: "The file cannot be read: {cause}. Check its permissions."
file_over_megabytes: The file is larger than {most} MB. {remedy}
file_over_gigabytes: The file is larger than {most} GB. {remedy}
make_smaller: Make it smaller.
file_empty: The file is empty. {remedy}
restore_text: Put its text back, or remove it if it is not needed.
give_value: Give it a value.
restore_or_delete: Restore a backup, or delete the file to start anew.
file_not_mapping: "The file must hold lines of the form 'key: value', a space after the colon."
format_newer: This file is of format {written}, and this version of Cavagnole reads up to format {newest}. Install a newer version.
word_processor_file: This is a word processor’s document. {@save_as_utf8}
encoding_unknown: The encoding is mixed or unknown. Check the accents on this line. {@save_as_utf8}
encoding_windows: This is not UTF-8, so it was read as {page}. {@save_as_utf8}
line_damaged: There is a damaged or invisible character (U+{character:04X}). Type this line again.
tabs_and_spaces: This line is indented with a tab, and others with spaces. Use spaces only.
stray_fence: The ``` marks around an example are not part of it. Remove those lines.
stray_slashes: "A comment starts with #, not with //. Change or remove this line."
line_not_entry: "This line is not of the form 'key: value'. Check its colon, space and indentation."
line_misplaced: This line does not fit in. Indent it like its neighbours, and check the line above it.
space_missing: "A space is missing after the colon. Write 'key: value'."
bracket_unclosed: A bracket is not closed, or a comma is missing. Check the [ ] and {{ }} here.
quote_unclosed: A quote is not closed. End the text with the same straight quote.
quote_inside_text: "A straight quote ends this text too early. Inside a text, use curly ones: “ ” and ’."
backslash_in_quotes: "Between double quotes a backslash is special. Write it twice: \\\\."
curly_quotes: Curly quotes do not enclose a text. {@quote_it}
curly_quotes_accepted: Curly quotes were read as straight ones. To show them, put straight quotes around them; otherwise replace them.
unquoted_sign: A text cannot start with {sign} unless it is quoted. {@quote_it}
unquoted_colon: A text cannot hold a colon unless it is quoted. {@quote_it}
unquoted_bracket: A text cannot start with {{ or [. {@quote_it}
unquoted_tag: A value cannot start with '!'. {@quote_it}
unquoted_anchor: "'&{anchor:excerpt}' would be left out, because & names a value. {@quote_it}"
unquoted_alias: "'*{anchor:excerpt}' refers to nothing above it. {@quote_it}"
unquoted_comment: "'{comment:excerpt}' would be lost, because # starts a comment. {@quote_it} Or, if it is a comment, move it to a line of its own."
second_document: A second document starts here. Remove the '---'.
nested_too_deep: This is nested more than {most} levels deep. Flatten it.
too_many_values: The file holds more than {most:,} values, counting aliases. Make it smaller.

# Keys and values
key_repeated: The key '{written:excerpt}' is also on line {first}. Keep one of the two.
key_unknown: The key '{written:excerpt}' is unknown here. {remedy}
key_missing: "'{key}' is missing. Add a line '{last}: …'."
value_empty: "'{key}' is empty. {@give_value}"
not_mapping: "'{key}' must hold lines of the form 'key: value', a space after the colon."
not_list: "'{key}' must be a list. Write it in square brackets, with commas: [a, b]."
not_one_value: "'{key}' must be one value. Does it start with {{ or [, or hold a colon? {@quote_it}"
not_whole_number: "'{key}' cannot be '{written:excerpt}'. Write a whole number from {least} to {most}."
not_number: "'{key}' cannot be '{written:excerpt}'. Write a number from {least:g} to {most:g}."
not_yes_or_no: "'{key}' cannot be '{written:excerpt}'. Write yes or no."
not_a_choice: "'{key}' cannot be '{written:excerpt}'. {remedy}"
not_a_name: "'{written:excerpt}' cannot be a name. Use up to 40 small letters a to z, digits, - and _."

# The files of a content folder
no_content_folder: This is no content folder that can be read. Make one with 'cavagnole content copy DIR'.
content_too_large: "The content has more than {files:,} files, or more than {most} MB of YAML. Move out what is not on show."
check_stopped: The check could not be finished. {cause}
folder_not_read: This folder is not read. {remedy}
set_aside: Start its name with _ to set it aside.
file_not_read: This file is not read. {remedy}
move_to_languages: Texts go in languages/<code>/.
move_to_language_file: Texts go in languages/<code>/, in files that end in .yaml.
end_in_yaml: Its name must end in .yaml.
file_misplaced: This file is not used. Move it to {folder}/.
file_type_unused: "This file is not used. Save it as one of: {types}."
file_repeated: "{other} is here too, for the same place. Remove one of the two."
file_passed_over: "{other} is used in its place. Remove one of the two."
file_unused: Nothing uses this file. {remedy}
rename_or_remove: Rename it after what it replaces, or remove it.
name_film: Name it after its page, as in films/chapters/<name>.mp4.
name_captions: Name it after its film and language, as in films/chapters/<name>.en.vtt.
name_recording: Name it after its language and picture, as in recordings/en/tableaus/7.mp3.
picture_missing: The picture '{name}' is missing. Add pictures/{name}.jpg, or .png, .tif or .webp.
picture_from_package: This picture is missing. Until you add it, ours is shown.
picture_unknown: There is no picture '{written:excerpt}'. {remedy}
recording_unknown: There is no recording '{written:excerpt}'. {remedy}
film_unknown: There is no film '{written:excerpt}'. {remedy}
name_without_extension: Name it as in tableaus/7, without its extension.

# The exhibit, its variants, history, hotspots, credits and theme
language_unknown: There are no texts in languages/{written:excerpt}. {remedy}
role_taken: The role '{role:excerpt}' is already taken. Choose another name.
too_few_seats: "There are {count} seats. A full table needs {least}: add roles."
section_repeated: The section '{section}' is named twice. Keep one.
address_invalid: Start the address with https://, without spaces, in at most {most} characters.
no_variant: There is no variant. Describe at least one under 'variants:'.
variant_name_taken: The name '{name}' is taken by a visitor’s own rules. Choose another.
variant_compared_with_itself: A variant cannot be compared with itself. Name another one.
too_many_for_cards: "Playing cards have four suits. Offer at most 4 players, or 'look: tableaus'."
points_misshapen: The points need {rows} rows of {columns} numbers. Write each row as '- [1, 4, 1]'.
no_table_size: No table size is offered. Name at least one, as in [6, 9, 12].
no_chapter: There is no chapter. Name at least one under 'chapters:'.
chapter_unknown: There is no chapter '{written:excerpt}', so nothing leads to it. {remedy}
page_repeated: There is another page '{name}'. Give each its own name.
too_many_pages: A chapter has at most {most} pages. Make two chapters of it.
too_many_hotspots: This picture has {count} hotspots. Keep at most {most}.
hotspot_repeated: "'{name}' is also a hotspot of '{picture}'. Give each its own name."
hotspots_not_shown: "These hotspots are not shown: no page or tableau has '{written:excerpt}'. {remedy}"
too_many_layers: This picture has {count} layers. Keep at most {most}.
layer_moves_with_itself: This layer would move with itself. Name one that does not move with it, or remove this line.
layer_outside_picture: This box is empty, or reaches outside the picture's {width} by {height}. Write left, top, width and height.
wrong_count_of_numbers: Write {count} numbers here, between square brackets.
name_shown_picture: Name the picture of a tableau or a page.
credit_empty: "'{key}' is empty. Write 'language: text', or put the whole text in quotes."
credit_not_shown: This credit is not shown. {cause}
colour_empty: "'{key}' is empty. A # starts a comment, so put the colour in quotes: \"#7a1010\"."
not_a_colour: "'{key}' cannot be '{written:excerpt}'. Write a colour such as \"#7a1010\"."
colours_too_close: "'{front}' ({ink}) {@contrast_on}"
mark_too_faint: Black or white text {@contrast_on}
contrast_on: on '{behind}' ({ground}) has a contrast of {has:.1f}:1, and needs {needs}:1. Make the lighter one lighter, or the darker one darker.

# Fonts
font_missing: There is no fonts/{written:excerpt}. Put the font there, as TTF or OTF.
font_for_web: This web font is not used. Ask for its TTF or OTF.
font_for_web_renamed: This is a web font under another name. Ask for its TTF or OTF.
font_too_large: The font is larger than {most} MB. Use the file of a single weight.
font_cut_short: "The font cannot be read: the file is cut short. Copy it again."
font_without_outlines: "The font cannot be read: it has no outlines of letters. Use another font."
font_without_unicode: "The font cannot be read: it has no Unicode letters. Use another font."
font_forbidden: The font cannot be read. Check its permissions.
font_damaged: "The font cannot be read: it is damaged, or no font. Copy it again, as TTF or OTF."
font_lacks_digits: "{fonts:and} cannot draw {letters:quoted 8}, as in the numbers. {@choose_font}"
font_lacks_letters: "{fonts:and} cannot draw {letters:quoted 8}, as in '{text}' in '{text_language}'. {@choose_font}"
choose_font: Choose another font, or add one to fonts/ that has these letters.
characters_lacking: The fonts cannot draw {characters:characters}. Put a font that has such characters in fonts/, or use others.
emoji_left_out: No font has {characters:characters}, so the text is shown without. Put a font that has such signs in fonts/, or remove them.
easy_characters_lacking: The easy-reading font lacks {characters:characters}, so this text stays in Garamond.

# Languages and texts
no_language: There is no language. Restore this folder.
not_a_language_code: This is no language code. Name the folder like 'es' or 'pt-BR', or start it with _.
language_name_repeated: This is also the name of '{other}'. Give each its own.
plural_rules_unknown: No plural rules are known for this code, so English ones are used. Check the code.
text_missing: The text '{key}' is missing. Add it in languages/{language}.
texts_from_default: No translation of {keys:quoted 6}. Until you add it, the text in '{default}' is shown.
texts_from_package: No translation of {keys:quoted 6}. Until you add it, the packaged text is shown.
text_null: "'{key}' is {written}, so it counts as missing. Translate it, or write \"{written}\" in quotes to show just that."
text_repeated: "'{key}' is also in {other}, line {first}. Keep one of them."
file_repeats_texts: "The texts {keys:quoted 3} are also in {other}. If this file is a copy, move what you need and remove it. Else keep each text once."
text_unknown: The key '{written:excerpt}' is unknown. {remedy}
check_spelling: Check its spelling and indentation, or remove it.
text_not_shown: "This text is not shown: there is no {kind} '{name:excerpt}' (yet)."
text_not_group: "'{group}' is one text, or a plural with only forms such as 'one' and 'other'. {remedy}"
check_line: Check this line.
check_lines_under: Check the lines under it.
text_too_long: "'{name}' has {length} characters. Shorten it to at most {most}."
text_may_not_fit: "'{key}' has {length} characters and may not fit. Aim for at most {most}."
text_damaged: "'{name}' has a damaged or invisible character (U+{character:04X}). Type it again."
spaces_unbreakable: Non-breaking spaces keep these words on one line. Type the spaces again.
plural_without_count: "'{key}' counts nothing, so it has no plural forms. Write one text."
plural_without_other: "The plural '{key:excerpt}' lacks its form 'other'. Add a line 'other: …'."
plural_forms_lacking: "In this language '{key}' also needs the plural forms: {forms}."
placeholder_lacking: "'{name}' lacks {names:braces}. Put it back, spelt exactly so."
placeholder_broken: "'{name}' has a broken placeholder. Write it exactly so: {names:braces}."
placeholder_unknown: "'{name}' cannot fill in {names:braces}. {remedy}"
use_placeholders: It can use {names:braces}.
remove_braces: Remove the braces.

# A translator's file
is_it_translation: Is it the right one?
workbook_old: This workbook is of an old type, or has a password. Save it as plain .xlsx.
workbook_unreadable: This workbook cannot be read ({cause}). Save it again as .xlsx.
workbook_too_large: This workbook has over {sheets} sheets, or over {most} MB of cells when unpacked. {@copy_rows}
too_many_rows: The file has over {most:,} rows. {@copy_rows}
copy_rows: Copy the rows with translations into a new workbook.
headings_missing: No row has the headings 'key' and 'translation'. Put them back above their columns.
heading_repeated: Row {number} has two columns named '{name}'. Rename one of them.
csv_unreadable: This line cannot be read ({cause}). Save the file as .xlsx.
po_damaged: This PO file is damaged. Save it again from its editor.
po_without_texts: This PO file holds no texts. {@is_it_translation}
language_code_unknown: "'{written:excerpt}' is no language code. Write one such as 'es' or 'pt-BR'."
rows_of_other_language: This file is for '{written}', not for '{wanted}'. Nothing was changed. Import it with its own language.
rows_typed_over_source: "The column 'source' was typed over, first here. Such rows were left out: {count}. Put the translations in the column 'translation'."
row_plural_incomplete: "“{text}” was left out, as '{name}.other' is still empty. Fill in every form of the plural."
row_without_key: This translation has no key. Copy the key from the file as it was sent.
was_text_removed: Was its text removed?
row_repeated: "'{name}' is also in {first}, with another text. That one was kept."
row_source_changed: The source of '{name}' has changed since, to '{source:excerpt}'. Check the translation.
row_older_than_text: "'{name}' was edited after this file was made. The newer text stays."
row_replaces_edit: "'{name}' was edited after this file was made. This row replaces “{text}”."
row_other_lacking: "'{name}.other' is still empty, so its form 'many' stands in for it."
row_needs_work: It is marked as needing work, and was left out.
rows_in_windows_encoding: The file is not UTF-8, so it was read as {page}. Check the accents, or save it as .xlsx.
cell_is_error: The cell holds the error {value}, and was left out. Type its text again.
cell_is_formula: The cell is a formula, and was taken as the text that was typed.
cell_is_date: The cell has become a date or a time, and was read as '{value}'. Check it.
cell_is_truth_value: The cell has become a truth value, read as '{value}'.

# Fetching a picture from a collection
at_address: "{address}: {cause}"
not_a_picture_name: "'{written:excerpt}' names no picture. Write one such as tableaus/7 or chapters/genoa."
not_a_manifest: This is no IIIF manifest, but a web page or another file. {@copy_iiif_link}
manifest_without_pictures: This is no IIIF manifest with pictures. {@copy_iiif_link}
copy_iiif_link: Copy the link behind the IIIF logo.
manifest_is_collection: This is a whole collection. Give the manifest of one object in it.
canvas_without_picture: This canvas holds no picture. Choose another one.
region_outside_picture: The manifest asks for a region outside its picture ({region}).
region_unreadable: The manifest asks for a region or rotation that cannot be read ({asked:excerpt}).
required_credit_too_long: The credit that must be shown has over {most} characters. Ask the collection for the file and a short credit.
ask_collection: Ask the collection for the file.
fetched_unusable: The server’s picture cannot be used. {cause}
fetched_no_picture: What the server sent is no picture, or far too large a one. {@ask_collection}
fetched_too_many_pixels: The picture has over {millions} million pixels.
fetched_too_many_tiles: The picture has more than {most} tiles.
fetched_tile_damaged: This part of the picture is missing or damaged.
download_too_large: This is larger than {most} MB.
address_private: A public server points to this, which leads to a private address. It is not fetched.
address_not_web: Only addresses that start with http:// or https:// are fetched.
server_too_slow: The server takes too long. Try again later.
server_redirects: The server redirects more than {most} times.
server_refuses: The server refuses access ({status}). {@ask_collection}
server_answers: The server answers {status}. Check the address.
server_broke_off: The server broke off before the end. Try again.
server_unreachable: The server cannot be reached ({cause}). Check the address and network.

# Statistics and their exports
statistics_unreadable: The file is empty or damaged, and its days cannot be read. The kiosk sets it aside when it starts.
statistics_damaged: These statistics are damaged. Use another backup.
statistics_lost: "Damage to this file has cost the figures of: {periods}. An export from before the damage may have them."
not_an_export: "This is no export of the statistics: it has no columns 'day' and 'visits'. From a spreadsheet, save it as CSV."
export_shorter_periods: Export shorter periods, with --from and --to.
export_too_long: The file has more than {most:,} lines. {@export_shorter_periods}
export_too_wide: The file has more than {most:,} columns. {@export_shorter_periods}
export_too_many_kiosks: The file has more than {most} kiosks. Merge fewer at a time.
export_column_repeated: There are two columns '{column}'. Keep one of them.
export_column_missing: The column '{column}' is missing. Export it again.
export_again: Export it again, or mend that cell.
export_row_too_long: This row has more cells than there are columns. {@export_again}
export_begins_again: Another export begins here. Give each as its own file.
export_day_repeated: It has {day} twice. Keep each export in its own file.
not_a_day: "'{written:excerpt}' is not a date. Write it as 2027-05-01."
day_in_other_order: "'{written:excerpt}' has its day and month in another order than expected. Write it as 2027-05-01."
day_ambiguous: "'{written:excerpt}' is ambiguous, and no other date says if the day or the month comes first. Add --dates day-first or --dates month-first."
not_a_count: "'{written:excerpt}' under '{column}' is not a whole number. {@export_again}"
count_below_its_parts: "'{column}' is less than its '{measure}' columns together. {@export_again}"
export_of_several_kiosks: It holds several kiosks, which cannot all be '{name}'. Give it without a name.
name_the_kiosks: Say which kiosk each is from, as NAME=FILE.csv. Give the same name for the same kiosk.
exports_overlap: This and {other} overlap on {day}, and nothing shows whether they are of one kiosk. {@name_the_kiosks}
exports_alike: "'{name}' has figures that fit those of '{other_name}' in {other}, so it may be one kiosk that was renamed. {@name_the_kiosks}"
exports_conflict: This and {other} go by one name or identity, but {day} shows that neither is an earlier state of the other. If they are two kiosks, give each its own name, as NAME=FILE.csv. If they are one, take that day out of one file.

# Pictures, sounds, films and captions
media_empty: "The file is empty: its copying was cut short, perhaps. Copy it again."
media_too_long: It lasts longer than {minutes} minutes. {@shorten_it}
shorten_it: Shorten it.
save_smaller: Save a smaller copy.
decoder_not_started: "Its decoder could not be started: {cause}."
decoder_too_slow: Reading it took over {minutes} minutes. {@save_smaller}
decoder_stopped: Its decoder stopped with status {status}, for lack of memory perhaps. Save a smaller copy, or one of another type.
decoder_bug: "The kiosk's own program failed while reading it ({cause}). Report this to its makers."
picture_damaged: The picture is damaged or cut short. Copy it again, or save it again from the original.
picture_out_of_memory: The picture does not fit in memory. {@save_smaller}
picture_not_prepared: "The picture could not be prepared: {cause}."
picture_unsupported: The picture cannot be shown. {cause}
too_many_pixels: It has {width} × {height} pixels, and the limit is {millions} million. {@save_smaller}
is_pdf: It is a PDF. {@export_picture}
is_postscript: It is PostScript. {@export_picture}
is_svg: It is an SVG drawing. {@export_picture}
is_jpeg_xl_on_windows: It is JPEG XL, which cannot be read on Windows. {@export_picture}
is_web_page: It is a web page. {@export_picture}
is_unknown_type: It is of a type that the kiosk does not read, or its start is cut short or lost. {@export_picture}
export_picture: "Export it as JPEG, PNG or TIFF: renaming is not enough."
is_deep_photoshop: It is a Photoshop document with deep, Lab or extra channels. Export it as TIFF.
is_high_dynamic_range: It is in high dynamic range (HDR). Export it as an ordinary (SDR) JPEG.
is_camera_raw: It is a camera's raw file, which has to be developed. {@export_rgb}
tiff_colour_model: Its colour model ({model}) is not one for screens. {@export_rgb}
tiff_inks: It is made for other inks than CMYK. {@export_rgb}
tiff_compression: No decoder here reads its compression ({compression}). {@export_rgb}
tiff_samples: No decoder here reads its kind of {bits}-bit samples. {@export_rgb}
tiff_kind: "No decoder here reads this kind of TIFF: {cause}. {@export_rgb}"
export_rgb: "Export it as an RGB picture: JPEG, PNG, or TIFF with LZW."
tiles_lacking: "Zooming stops at {pixels} pixels: it has no tiles. {cause}"
tiles_not_written: "Zooming stops at {pixels} pixels: it has no tiles. {cause}."
effect_not_wav: The sound is damaged, cut short or of another type. Save it again as WAV.
effect_copy_damaged: Its converted copy is damaged. Save the sound again.
sound_damaged: The sound is damaged or cut short. Copy or export it again.
recording_left_out: "The recording is left out. {cause}"
sound_rate_unusable: Its sound has {rate} samples a second. Save it with 44,100 or 48,000.
sound_without_samples: "It holds no sound: there are no samples in it. Record or export it again."
sound_track_missing: It holds no sound. {remedy}
sound_codec_unknown: No decoder here reads the codec of its sound. {remedy}
no_room_for_sound: There is no room to convert its sound. Free some disk space.
save_plain_wav: Save it as plain WAV (PCM, 16 bits).
save_recording: Save it as MP3, Ogg, FLAC or WAV.
shrink_recording: Save it as MP3 or FLAC, or shorten it.
container_unknown: The file is cut short, or of a type that is not read. {remedy}
container_damaged: The file is damaged or cut short. Copy or export it again.
codec_unknown: No decoder here reads its codec. {remedy}
film_without_picture: It has no moving picture. A recording goes in recordings/.
film_too_many_pixels: It has {width} × {height} pixels. Export it at 4K or less.
film_high_dynamic_range: The film is left out. It is in high dynamic range (HDR), and would look washed out. Export it as an ordinary (SDR) film.
export_film: Export it as MP4, with H.264 and AAC.
shrink_film: Export it at 1080p or less, or shorten it.
captions_missing: "It has no captions in: {languages}. Add films/{name}.<language>.vtt or .srt."
no_caption: There is no caption in this file. Save it as WebVTT or SRT.
is_it_captions: Is it a file of captions?
caption_times_unreadable: "These times cannot be read. Write: 00:01:02.500 --> 00:01:05.000"
caption_times_reversed: This caption ends before it starts. Correct its times.
caption_without_length: This caption ends as it starts, so it is never shown. Correct its times.
caption_without_times: This text has no times, so it is not shown. Give it times, or remove the empty line above it.
captions_after_film: "Captions that start after the film's end, at {seconds:.1f} s, are never shown: {count}, from this line on. Let the times count from 00:00:00."
caption_too_long: This caption has over {most} characters. Split it.

# On the screens
screen_failed: "{detail}"
refused_earlier: "{message}"
undrawable_text: A screen could not be drawn with the text '{key}'. {@went_back}
undrawable_picture: A screen could not be drawn with this picture. {@went_back}
undrawable_file: A screen could not be drawn with this file. {@went_back}
undrawable_changes: "A screen could not be drawn with this content. Changed: {files:s 5}. {@went_back}"
undrawable_content: A screen could not be drawn with this content. {@went_back}
stopped_twice: The kiosk stopped twice while it drew this content. {@went_back}
went_back: The kiosk went back to the content before. It tries again when any file is saved.
no_room_for_text: "clipped: there is too little room for “{text}”"
no_room_for_figure: "clipped: there is too little room for “a figure”"
text_clipped: "clipped: “{text}” does not fit its place"
texts_overlap: "overlap: “{text}” runs into “{other}”"
text_too_faint: "contrast: “{text}” has {has:.1f}:1 and needs {needs}:1"
picture_covered: "something lies on the picture {picture}"
picture_too_small: "a tableau is {has} px wide at 1080p, and needs {needs}"
too_many_numbers: "the table shows {has} numbers, and may show {most}"
glyph_missing: "missing glyph: U+{character:04X} in “{text}”"
control_too_small: "small target: {control} is {width} × {height} px"
control_off_screen: "clipped: {control} lies off the screen"
controls_overlap: "overlap: {control} lies on {other_control}"
control_unreachable: "keys: {control} cannot be reached"
control_unnamed: "speech: {control} has no name"
control_too_high: "reach: {control} has no twin in the lower half"

# Settings, tags and round files
name_not_in_content: "'{setting}' names '{name}', which the content does not have. {remedy}"
seconds_zero: "'{key}' cannot be 0. Write a number of seconds above 0."
setting_too_long: "'{key}' has {length} characters. Shorten it to {most}."
not_a_scancode: A key is named by its SDL scancode, a number from 1 to {most}.
scancode_reserved: Key {scancode} is {name}, which cannot be used. Choose another key.
not_own_address: "'{key}' must be one of this computer's IP addresses, or 0.0.0.0 for all of them."
not_client_address: "'{key}' must be an IP address such as 192.0.2.7, or a network such as 192.0.2.0/24."
not_hub_address: "'{key}' must be the hub's address, in the form http://hub.example:8082."
not_hours: "'{key}' must be 'closed', or two different times such as 10:00-17:00."
hours_past_noon: "'{key}' would close the next morning. Use the 24-hour clock: {later}."
hours_overnight: "'{key}' would close the next morning. Use the 24-hour clock: {later}, or {padded} if you do mean the next morning."
hours_before_dawn: "'{key}' may mean the afternoon. Use the 24-hour clock: {later}, or {padded} if you do mean the night or the morning."
not_a_date: Write a closed date with the year first, as 2027-05-01, or for every year as 1 May.
not_a_tag: "'{written:excerpt}' is not a tag. Write the identifier that 'cavagnole box monitor' shows, then the ball: '61008EB2F9: 7'."
tag_repeated: The tag {tag} is also on line {first}. Keep one of the two.
describe_round: A round needs 'variant', 'players' and 'balls'.
too_many_balls: A round has at most {most} balls, not {count}. Remove the extra ones.
players_not_list: "'players' must be a list. Write each as '- {{board: [1, 2, …], stakes: [2, 5]}}'."
player_count_wrong: There are {count} players. List {least} to {most}.
board_incomplete: This board lacks {tableaus}. List each of the tableaus 1 to 12 once.
stakes_missing: "This player has no 'stakes'. List the staked tableaus, or write 'stakes: []'."
too_many_stakes: There are {count} stakes. A player can lay at most {most}.
number_repeated: "{number} is in '{key}' twice. Each number can be there once."
