// Dice tower and LED strip for Tabletop Assistant, on an Arduino Uno or Nano. It needs no library.
// The protocol is in firmware/protocol.md, and the wiring in docs/hardware.md.

#include <util/crc16.h>

// Say here what you have built.
const bool HAS_GATE = true;
const bool HAS_BEAM = true;
const uint8_t LED_COUNT = 30;  // 0 for no strip; at most 60
const uint16_t CLOSED_US = 1000, OPEN_US = 2000;

// The servo's pin is fixed by Timer1, and the strip's by its port in sendByte.
const uint8_t BEAM_PIN = 2, BUTTON_PIN = 3, LED_PIN = 6, SERVO_PIN = 9;
const uint16_t OPEN_MS = 700, CLOSING_MS = 500, SILENCE_MS = 3000, BANNER_MS = 500, BOUNCE_MS = 30;
const uint8_t LONGEST_LINE = 100, MOST_RUNS = 14;
// Of 255. Sixty white LEDs then draw about 1.4 A.
const uint8_t BRIGHTEST = 100;

static_assert(LED_COUNT <= 60, "a longer strip needs more power than the wiring allows for");

// Before every function, where the Arduino IDE puts its prototypes.
struct Run {
  uint8_t red, green, blue, length;
};

uint32_t session, dropNumber, heardAt, bannerAt, dropAt;
uint16_t presses, replyCrc;
const char *dropState = "idle";
bool moving, silent = true;
volatile bool beamBroken;

// The servo is on hardware PWM: one driven from interrupts twitches whenever the strip is written.
void setServo(uint16_t microseconds) {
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
  uint8_t left = LED_COUNT;
  noInterrupts();
  for (const Run *run = runs; run < runs + count; run++) {
    for (uint8_t led = 0; led < run->length && left; led++, left--) {
      sendByte(run->green);
      sendByte(run->red);
      sendByte(run->blue);
    }
  }
  for (uint8_t bytes = left * 3; bytes; bytes--) sendByte(0);
  interrupts();
  delayMicroseconds(300);  // the strip takes a pause as the end of a frame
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
  beginReply(sequence, " TABLETOP 1");
  if (HAS_GATE) put(HAS_BEAM ? " gate beam" : " gate");
  put(" button leds=");
  putNumber(LED_COUNT);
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
  setServo(OPEN_US);
}

void tendGate() {
  if (!moving) return;
  uint32_t elapsed = millis() - dropAt;
  if (elapsed >= OPEN_MS && OCR1A != CLOSED_US * 2) setServo(CLOSED_US);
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
bool takeNumber(uint32_t &number, uint8_t base = 10) {
  char *word = strtok(NULL, " "), *end;
  if (!word || !isxdigit(*word)) return false;
  number = strtoul(word, &end, base);
  return !*end;
}

bool light() {
  Run runs[MOST_RUNS];
  uint8_t count = 0;
  uint32_t brightness, run;
  if (!takeNumber(brightness)) return false;
  uint16_t level = min(brightness, BRIGHTEST);
  while (count < MOST_RUNS && takeNumber(run, 16)) {
    runs[count].red = (run >> 16 & 15) * level / 15;
    runs[count].green = (run >> 12 & 15) * level / 15;
    runs[count].blue = (run >> 8 & 15) * level / 15;
    runs[count++].length = run & 255;
  }
  showRuns(runs, count);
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
  if (!strcasecmp(command, "HELLO")) {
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
  pinMode(BEAM_PIN, INPUT_PULLUP);
  pinMode(BUTTON_PIN, INPUT_PULLUP);
  pinMode(LED_PIN, OUTPUT);
  attachInterrupt(digitalPinToInterrupt(BEAM_PIN), noteBeam, FALLING);
  if (HAS_GATE) {
    pinMode(SERVO_PIN, OUTPUT);
    TCCR1B = 0;
    TCCR1A = _BV(COM1A1) | _BV(WGM11);
    ICR1 = 39999;  // 50 Hz, in half microseconds
    setServo(CLOSED_US);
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
