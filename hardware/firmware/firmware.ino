// The Cavagnole draw box, for an Arduino Uno or Nano. It reports buttons and tags, and shows on its lamps and
// its ring what the kiosk tells it to, in the `lines` protocol of docs/technicians/draw-box.md. The wiring is in pins.h.
//
// Times are only ever subtracted, so it does no harm that millis() starts over after 49 days.

#include <avr/sleep.h>
#include <avr/wdt.h>

#include "buttons.h"
#include "lamps.h"
#include "reader.h"
#include "ring.h"

const uint32_t HEARTBEAT_MS = 1000;
const uint32_t LAMP_TEST_MS = 500;
const uint32_t KIOSK_GONE_MS = 7000;

char line[48];
uint8_t lineLength = 0;  // sizeof line marks one that is too long

uint32_t beatAt = 0;
uint8_t beats = 0;
uint32_t toldAt = 0;
uint32_t lightsLast = LAMP_TEST_MS;  // for how long the lights stay as they are without word from the kiosk

// The greeting is repeated, because a kiosk that restarts sends nothing until it has heard one.
void beat() {
  if (beats++ % 2 == 0) Serial.println(F("HELLO cavagnole-box 2 ring"));
  Serial.println(F("PING"));
  beatAt = millis();
}

void reportButton(uint8_t button) {
  if (button == DRAW_BUTTON) {
    Serial.println(F("DRAW"));
  } else if (button == NEW_BUTTON) {
    Serial.println(F("NEW"));
  } else {
    Serial.print(F("BALL "));
    Serial.println(button + 1);
  }
}

// A resting tag is reported as often as the reader sends it. The kiosk counts it once.
void reportTag(const char *tag) {
  Serial.print(F("TAG "));
  Serial.println(tag);
}

// "LAMPS 2 7" lights those two and no others.
bool obeyLamps() {
  uint16_t lit = 0;
  while (const char *word = strtok(NULL, " ")) {
    char *end;
    const long ball = strtol(word, &end, 10);
    if (*end || ball < 1 || ball > BALLS) return false;
    lit |= 1 << (ball - 1);
  }
  lamps::show(lit);
  return true;
}

// "RING WAITING" starts that signal, unless it is showing already.
bool obeyRing() {
  const char *word = strtok(NULL, " ");
  if (!word || strtok(NULL, " ")) return false;
  for (uint8_t signal = 0; signal < ring::NAMED_SIGNALS; signal++) {
    if (strcasecmp(word, ring::NAMES[signal]) == 0) {
      ring::show(ring::Signal(signal));
      return true;
    }
  }
  return false;
}

// A line that is not understood changes nothing.
void obey(char *command) {
  const char *word = strtok(command, " ");
  if (!word) return;
  if (strcasecmp(word, "LAMPS") == 0 ? obeyLamps() : strcasecmp(word, "RING") == 0 && obeyRing()) {
    toldAt = millis();
    lightsLast = KIOSK_GONE_MS;
  }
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

  buttons::begin();
  lamps::begin();
  reader::begin();
  ring::begin();
  lamps::show(lamps::ALL);
  ring::show(ring::POWER_ON);

  Serial.begin(115200);
  beat();
  set_sleep_mode(SLEEP_MODE_IDLE);
}

void loop() {
  wdt_reset();
  buttons::poll(reportButton);
  reader::poll(reportTag);
  readKiosk();
  if (millis() - beatAt >= HEARTBEAT_MS) beat();
  if (millis() - toldAt >= lightsLast) {
    lamps::show(0);
    ring::show(ring::OFF);
    toldAt = millis();
    lightsLast = KIOSK_GONE_MS;
  }
  ring::animate();
  sleep_mode();  // until the next millisecond, byte or edge
}
