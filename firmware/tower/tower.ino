// Dice tower and LED strip for Tabletop Assistant, on an Arduino Uno or Nano. It needs no library.
// The protocol is in firmware/protocol.md, and the wiring in docs/hardware.md.

#include <avr/eeprom.h>
#include <util/crc16.h>

// Say here what you have built.
const bool HAS_GATE = true;
const bool HAS_BEAM = true;
const uint16_t SUPPLY_MA = 3000;  // what the 5 V supply of the servo and the strip can give

// These hold only until the page sets others.
const uint16_t LED_COUNT = 30;
const uint8_t CLOSED_DEGREES = 40, OPEN_DEGREES = 140;

// The servo's pin is fixed by Timer1, and the strip's by its port in sendByte.
const uint8_t BEAM_PIN = 2, BUTTON_PIN = 3, LED_PIN = 6, SERVO_PIN = 9;
const uint16_t OPEN_MS = 700, CLOSING_MS = 500, SILENCE_MS = 3000, BANNER_MS = 500, BOUNCE_MS = 30;
const uint8_t LONGEST_LINE = 100, MOST_RUNS = 14;
const uint16_t MOST_LEDS = 300;
const uint8_t MOST_DEGREES = 180;
const uint8_t BRIGHTEST = 100;  // of 255; more would dazzle

// A small servo draws up to 800 mA when it is held. An LED draws 1 mA when dark, and 20 more for each colour at 255.
const uint16_t SERVO_MA = 800, DARK_MA = 1, COLOUR_MA = 20;
const int32_t SPARE_MA = (int32_t)SUPPLY_MA - (HAS_GATE ? SERVO_MA : 0) - MOST_LEDS * DARK_MA;
// The most that the red, green and blue of every LED may add up to.
const uint32_t MOST_LIGHT = SPARE_MA * 255 / COLOUR_MA;

static_assert(SPARE_MA > 0, "this supply is too small");
static_assert(LED_COUNT <= MOST_LEDS, "the strip is too long");

// Before every function, where the Arduino IDE puts its prototypes.
// A picture is kept as runs, since 300 LEDs would take nearly half of the memory.
struct Run {
  uint8_t red, green, blue;
  uint16_t length;
};

// Kept in EEPROM, so that after a reset the gate is shut before the host has said a word.
struct Settings {
  uint16_t leds;
  uint8_t closed, open;
  uint16_t checksum;
};

Settings settings;
uint32_t session, dropNumber, heardAt, bannerAt, dropAt;
uint16_t presses, replyCrc;
const char *dropState = "idle";
bool moving, silent = true;
volatile bool beamBroken;

uint16_t settingsChecksum() {
  uint16_t crc = 0xFFFF;
  for (uint8_t at = 0; at < offsetof(Settings, checksum); at++) crc = _crc_xmodem_update(crc, ((uint8_t *)&settings)[at]);
  return crc;
}

// A new board's EEPROM is blank, and a used one's may hold anything.
void loadSettings() {
  eeprom_read_block(&settings, 0, sizeof settings);
  if (settings.checksum != settingsChecksum()) settings = {LED_COUNT, CLOSED_DEGREES, OPEN_DEGREES, 0};
}

// The servo is on hardware PWM: one driven from interrupts twitches whenever the strip is written.
void setServo(uint8_t degrees) {
  uint16_t microseconds = 600 + 10 * degrees;
  if (OCR1A == microseconds * 2) return;
  // Between pulses and with the timer stopped, or simavr misses the change. A real chip does not mind.
  while ((TCCR1B & _BV(CS11)) && (TCNT1 < 5000 || TCNT1 > 39000)) continue;
  TCCR1B = _BV(WGM13) | _BV(WGM12);
  OCR1A = microseconds * 2;
  TCCR1B |= _BV(CS11);
}

// A WS2812 bit is high for 6 cycles to say 0, and for 13 to say 1.
inline void sendByte(uint8_t value) {
  for (uint8_t bit = 0; bit < 8; bit++, value <<= 1) {
    asm volatile(
        "sbi %[port], 6\n .rept 3\n nop\n .endr\n"
        "sbrs %[value], 7\n cbi %[port], 6\n .rept 6\n nop\n .endr\n"
        "cbi %[port], 6\n" ::[port] "I"(_SFR_IO_ADDR(PORTD)),
        [value] "r"(value));
  }
}

// Whatever the runs leave over is dark.
void showRuns(const Run *runs, uint8_t count) {
  uint16_t left = settings.leds;
  noInterrupts();
  for (const Run *run = runs; run < runs + count; run++) {
    for (uint16_t led = 0; led < run->length && left; led++, left--) {
      sendByte(run->green);
      sendByte(run->red);
      sendByte(run->blue);
    }
  }
  for (uint16_t bytes = left * 3; bytes; bytes--) sendByte(0);
  interrupts();
  delayMicroseconds(300);  // the strip takes a pause as the end of a frame
}

// Dims the whole picture evenly, if it would draw more than the supply has to spare.
void limitCurrent(Run *runs, uint8_t count) {
  uint32_t light = 0;
  for (Run *run = runs; run < runs + count; run++) light += (uint32_t)(run->red + run->green + run->blue) * run->length;
  if (light <= MOST_LIGHT) return;
  for (Run *run = runs; run < runs + count; run++) {
    run->red = run->red * MOST_LIGHT / light;
    run->green = run->green * MOST_LIGHT / light;
    run->blue = run->blue * MOST_LIGHT / light;
  }
}

void put(const char *text) {
  for (; *text; text++) {
    replyCrc = _crc_xmodem_update(replyCrc, *text);
    Serial.write(*text);
  }
}

void putNumber(uint32_t number) {
  char digits[11];
  put(ultoa(number, digits, 10));
}

void beginReply(uint32_t sequence, const char *word) {
  Serial.write('\n');  // ends whatever noise came before
  replyCrc = 0xFFFF;
  putNumber(sequence);
  put(word);
}

void endReply() {
  Serial.write('*');
  for (int8_t shift = 12; shift >= 0; shift -= 4) Serial.print(replyCrc >> shift & 15, HEX);
  Serial.println();
}

void sayWhoWeAre(uint32_t sequence) {
  beginReply(sequence, " TABLETOP 2");
  if (HAS_GATE) put(HAS_BEAM ? " gate beam" : " gate");
  put(" button leds=");
  putNumber(settings.leds);
  put(" closed=");
  putNumber(settings.closed);
  put(" open=");
  putNumber(settings.open);
  endReply();
}

void sayStatus(uint32_t sequence) {
  beginReply(sequence, " OK ");
  putNumber(session);
  put(" ");
  putNumber(dropNumber);
  put(" ");
  put(dropState);
  put(" ");
  putNumber(presses);
  endReply();
}

bool beamBlocked() { return HAS_BEAM && digitalRead(BEAM_PIN) == LOW; }

void noteBeam() { beamBroken = true; }

void beginDrop(uint32_t number) {
  dropNumber = number;
  if (beamBlocked()) {
    dropState = "blocked";
    return;
  }
  dropState = "moving";
  moving = true;
  beamBroken = false;
  dropAt = millis();
  setServo(settings.open);
}

void tendGate() {
  if (!moving) return;
  uint32_t elapsed = millis() - dropAt;
  if (elapsed >= OPEN_MS) setServo(settings.closed);
  if (elapsed < OPEN_MS + CLOSING_MS) return;
  moving = false;
  dropState = !HAS_BEAM ? "opened" : beamBlocked() ? "jam" : beamBroken ? "dropped" : "empty";
}

void tendButton() {
  static bool held;
  static uint32_t agreedAt;
  if ((digitalRead(BUTTON_PIN) == LOW) == held) {
    agreedAt = millis();
  } else if (millis() - agreedAt >= BOUNCE_MS) {
    held = !held;
    presses += held;
  }
}

// Takes the next word of the line, which must be all digits.
bool takeNumber(uint32_t &number) {
  char *word = strtok(NULL, " "), *end;
  if (!word || !isdigit(*word)) return false;
  number = strtoul(word, &end, 10);
  return !*end;
}

// Takes the next word as a run: a hex digit each of red, green and blue, and two or three of length.
bool takeRun(Run &run, uint16_t level) {
  char *word = strtok(NULL, " "), *end;
  if (!word || !isxdigit(*word)) return false;
  uint32_t number = strtoul(word, &end, 16);
  if (*end || end - word < 5 || end - word > 6) return false;
  uint8_t lengthBits = 4 * (end - word - 3);
  uint16_t colour = number >> lengthBits;
  run.red = (colour >> 8) * level / 15;
  run.green = (colour >> 4 & 15) * level / 15;
  run.blue = (colour & 15) * level / 15;
  run.length = number & ((1 << lengthBits) - 1);
  return true;
}

bool light() {
  Run runs[MOST_RUNS];
  uint8_t count = 0;
  uint32_t brightness;
  if (!takeNumber(brightness)) return false;
  for (uint16_t left = settings.leds; count < MOST_RUNS && takeRun(runs[count], min(brightness, BRIGHTEST)); count++) {
    runs[count].length = min(runs[count].length, left);
    left -= runs[count].length;
  }
  limitCurrent(runs, count);
  showRuns(runs, count);
  return true;
}

bool changeSettings() {
  uint32_t leds, closed, open;
  if (!(takeNumber(leds) && takeNumber(closed) && takeNumber(open))) return false;
  if (leds > MOST_LEDS || closed > MOST_DEGREES || open > MOST_DEGREES) return false;
  if (leds < settings.leds) showRuns(NULL, 0);  // or those past the new end would stay lit
  settings = {(uint16_t)leds, (uint8_t)closed, (uint8_t)open, 0};
  settings.checksum = settingsChecksum();
  eeprom_update_block(&settings, 0, sizeof settings);  // only what differs, since EEPROM wears
  if (HAS_GATE && !moving) setServo(settings.closed);
  return true;
}

bool obey(const char *command) {
  uint32_t claimed, number;
  if (!strcasecmp(command, "STATUS")) return true;
  if (!strcasecmp(command, "LED")) return light();
  if (!strcasecmp(command, "CLAIM") && takeNumber(claimed) && claimed) {
    if (claimed != session) dropNumber = 0;
    session = claimed;
    return true;
  }
  if (!strcasecmp(command, "DROP") && HAS_GATE && takeNumber(claimed) && takeNumber(number)) {
    // A reset forgets the session, so a drop that is sent again is never made again.
    if (claimed && claimed == session && number > dropNumber && !moving) beginDrop(number);
    return true;
  }
  return false;
}

bool checksumHolds(const char *text, const char *given) {
  if (!strcmp(given, "????")) return true;  // for people at a terminal
  uint16_t crc = 0xFFFF;
  for (; *text; text++) crc = _crc_xmodem_update(crc, *text);
  char *end;
  return strlen(given) == 4 && strtoul(given, &end, 16) == crc && !*end;
}

void handle(char *line) {
  char *star = strrchr(line, '*');
  if (!star) return;
  *star = 0;
  if (!checksumHolds(line, star + 1)) return;
  char *first = strtok(line, " "), *command = strtok(NULL, " ");
  if (!command) return;
  uint32_t sequence = strtoul(first, NULL, 10);
  heardAt = millis();
  silent = false;
  if (!strcasecmp(command, "HELLO") || (!strcasecmp(command, "SET") && changeSettings())) {
    sayWhoWeAre(sequence);
  } else if (obey(command)) {
    sayStatus(sequence);
  } else {
    beginReply(sequence, " ERROR");
    endReply();
  }
}

void tendSerial() {
  static char line[LONGEST_LINE + 1];
  static uint8_t length;  // one more than LONGEST_LINE once the line is too long
  if (!Serial.available()) return;
  char letter = Serial.read();
  if (letter == '\n' || letter == '\r') {
    if (length <= LONGEST_LINE) {
      line[length] = 0;
      handle(line);
    }
    length = 0;
  } else if (length <= LONGEST_LINE) {
    line[length++] = letter;
  }
}

// The gate always closes by itself, so only the strip needs putting out.
void tendSilence() {
  if (!silent && millis() - heardAt >= SILENCE_MS) {
    silent = true;
    showRuns(NULL, 0);
  }
  if (silent && millis() - bannerAt >= BANNER_MS) {
    bannerAt = millis();
    sayWhoWeAre(0);
  }
}

void setup() {
  loadSettings();
  pinMode(BEAM_PIN, INPUT_PULLUP);
  pinMode(BUTTON_PIN, INPUT_PULLUP);
  pinMode(LED_PIN, OUTPUT);
  attachInterrupt(digitalPinToInterrupt(BEAM_PIN), noteBeam, FALLING);
  if (HAS_GATE) {
    pinMode(SERVO_PIN, OUTPUT);
    TCCR1B = 0;
    TCCR1A = _BV(COM1A1) | _BV(WGM11);
    ICR1 = 39999;  // 50 Hz, in half microseconds
    setServo(settings.closed);
  }
  showRuns(NULL, 0);
  Serial.begin(115200);
}

void loop() {
  tendSerial();
  tendGate();
  tendButton();
  tendSilence();
}
