// The Cavagnole button box, for an Arduino Uno or Nano: twelve ball buttons, Draw and New, and a lamp for
// each ball. It speaks the `lines` protocol of docs/draw-box.md. The wiring is in ../button-box.svg.

#include <avr/sleep.h>
#include <avr/wdt.h>

const uint8_t BALLS = 12;
const uint8_t DRAW_BUTTON = BALLS, NEW_BUTTON = BALLS + 1, BUTTONS = BALLS + 2;

// Each button has its own pin and closes to ground, so one that sticks cannot hide or mimic another.
const uint8_t BUTTON_PINS[BUTTONS] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, A0, A1, A2};
const uint8_t LAMP_DATA = A3, LAMP_LATCH = A4, LAMP_CLOCK = A5;

const uint32_t DEBOUNCE_MS = 20;
const uint32_t HEARTBEAT_MS = 1000;
const uint32_t LAMP_TEST_MS = 500;
const uint32_t KIOSK_GONE_MS = 7000;

const uint16_t ALL_LAMPS = (1 << BALLS) - 1;

struct Button {
  bool closed;   // the contact, bounces and all
  bool pressed;  // what it last settled on
  uint32_t changedAt;
};

Button buttons[BUTTONS];

char line[48];
uint8_t lineLength = 0;  // sizeof line marks one that is too long

// Times are only ever subtracted, so it does no harm that millis() starts over after 49 days.
uint32_t beatAt = 0;
uint8_t beats = 0;
uint32_t lampsAt = 0;
uint32_t lampsLast = 0;  // for how long the lamps stay as they are without word from the kiosk

// Bit 0 is ball 1. Two 74HC595s carry six lamps each on outputs 1 to 6, which are also their pins 1 to 6.
void light(uint16_t lamps, uint32_t duration) {
  digitalWrite(LAMP_LATCH, LOW);
  shiftOut(LAMP_DATA, LAMP_CLOCK, MSBFIRST, (lamps >> 6) << 1);
  shiftOut(LAMP_DATA, LAMP_CLOCK, MSBFIRST, (lamps & 0x3F) << 1);
  digitalWrite(LAMP_LATCH, HIGH);
  lampsAt = millis();
  lampsLast = duration;
}

// The greeting is repeated, because a kiosk that restarts sends no lamps until it has heard one.
void beat() {
  if (beats++ % 2 == 0) Serial.println(F("HELLO cavagnole-buttons 1"));
  Serial.println(F("PING"));
  beatAt = millis();
}

void report(uint8_t button) {
  if (button == DRAW_BUTTON) {
    Serial.println(F("DRAW"));
  } else if (button == NEW_BUTTON) {
    Serial.println(F("NEW"));
  } else {
    Serial.print(F("BALL "));
    Serial.println(button + 1);
  }
}

void readButtons() {
  const uint32_t now = millis();
  for (uint8_t i = 0; i < BUTTONS; i++) {
    Button &button = buttons[i];
    const bool closed = digitalRead(BUTTON_PINS[i]) == LOW;
    if (closed != button.closed) {
      button.closed = closed;
      button.changedAt = now;
    } else if (closed != button.pressed && now - button.changedAt >= DEBOUNCE_MS) {
      button.pressed = closed;
      if (closed) report(i);
    }
  }
}

// "LAMPS 2 7" lights those two and no others. Any other line changes nothing.
void obey(char *command) {
  const char *word = strtok(command, " ");
  if (!word || strcasecmp(word, "LAMPS") != 0) return;
  uint16_t lamps = 0;
  while ((word = strtok(NULL, " "))) {
    char *end;
    const long ball = strtol(word, &end, 10);
    if (*end || ball < 1 || ball > BALLS) return;
    lamps |= 1 << (ball - 1);
  }
  light(lamps, KIOSK_GONE_MS);
  digitalWrite(LED_BUILTIN, HIGH);
}

// Only what has already arrived, so that a flood cannot keep us from the buttons.
void readKiosk() {
  for (int waiting = Serial.available(); waiting > 0; waiting--) {
    const char c = Serial.read();
    if (c == '\n' || c == '\r') {
      if (lineLength < sizeof line) {
        line[lineLength] = '\0';
        obey(line);
      }
      lineLength = 0;
    } else if (lineLength < sizeof line) {
      line[lineLength++] = c ? c : '?';
    }
  }
}

void setup() {
  MCUSR = 0;
  wdt_enable(WDTO_2S);

  for (uint8_t i = 0; i < BUTTONS; i++) {
    pinMode(BUTTON_PINS[i], INPUT_PULLUP);
    buttons[i] = {true, true, 0};  // a button must be seen open before it counts, so a stuck one never does
  }
  pinMode(LAMP_DATA, OUTPUT);
  pinMode(LAMP_LATCH, OUTPUT);
  pinMode(LAMP_CLOCK, OUTPUT);
  pinMode(LED_BUILTIN, OUTPUT);
  light(ALL_LAMPS, LAMP_TEST_MS);

  Serial.begin(115200);
  beat();
  set_sleep_mode(SLEEP_MODE_IDLE);
}

void loop() {
  wdt_reset();
  readButtons();
  readKiosk();
  if (millis() - beatAt >= HEARTBEAT_MS) beat();
  if (millis() - lampsAt >= lampsLast) {
    light(0, KIOSK_GONE_MS);
    digitalWrite(LED_BUILTIN, LOW);
  }
  sleep_mode();  // until the next millisecond or the next byte
}
