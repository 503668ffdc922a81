// Runs the compiled sketch in simavr, no faster than real time: harness ELF SERIAL_FD
//
// Standard input takes "beam 0|1", "button 0|1" (the pin's level) and "reset". Standard output gives
// "servo MICROSECONDS" when the pulse changes, "leds HEX" for each frame, in the strip's own order, and
// "lost" for each serial byte that came during a frame.

#include <avr_ioport.h>
#include <avr_uart.h>
#include <fcntl.h>
#include <sim_avr.h>
#include <sim_elf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { CYCLES_A_US = 16, CYCLES_A_BYTE = 87 * CYCLES_A_US, BEAM = 2, BUTTON = 3, LEDS = 6 };

static avr_t *avr;
static int serial, levels = 1 << BEAM | 1 << BUTTON, bits;
static unsigned char frame[1024];
static avr_cycle_count_t led_edge, servo_rose;

static avr_irq_t *pin(char port, int number) { return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(port), number); }

static void on_serial(avr_irq_t *irq, uint32_t value, void *unused) {
  unsigned char byte = value;
  if (write(serial, &byte, 1) < 0) return;  // nobody has the port open
}

static void on_servo(avr_irq_t *irq, uint32_t high, void *unused) {
  static long last;
  if (high == irq->value) return;
  long width = (avr->cycle - servo_rose) / CYCLES_A_US;
  if (high) servo_rose = avr->cycle;
  else if (servo_rose && labs(width - last) > 8) printf("servo %ld\n", last = width);
}

static void on_leds(avr_irq_t *irq, uint32_t high, void *unused) {
  if (high == irq->value) return;
  int cycles = avr->cycle - led_edge;
  led_edge = avr->cycle;
  if (high) {
    if (bits && (cycles < 4 || cycles > 5 * CYCLES_A_US)) printf("bad-timing low %d\n", cycles);
    return;
  }
  // The data sheet allows 0.25 to 0.55 us for a 0, and 0.65 to 0.95 for a 1.
  if (cycles < 4 || (cycles > 8 && cycles < 11) || cycles > 15) printf("bad-timing high %d\n", cycles);
  if (bits < 8 * (int)sizeof frame) frame[bits / 8] = frame[bits / 8] << 1 | (cycles > 9), bits++;
}

static void end_frame(void) {
  if (!bits || avr->cycle - led_edge < 50 * CYCLES_A_US) return;
  printf("leds ");
  for (int byte = 0; byte < bits / 8; byte++) printf("%02x", frame[byte]);
  printf("\n");
  bits = 0;
}

// Without the ioctl, simavr lets the internal pull-ups override a driven input.
static void drive_inputs(void) {
  avr_ioport_external_t driven = {.name = 'D', .mask = 1 << BEAM | 1 << BUTTON, .value = levels};
  avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('D'), &driven);
  for (int input = BEAM; input <= BUTTON; input++) avr_raise_irq(pin('D', input), levels >> input & 1);
}

static void start(void) {
  uint32_t flags = 0;  // no echo to the console, and no sleeping when the sketch polls
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
  for (int input = BEAM; input <= BUTTON; input++) avr_raise_irq(pin('D', input), 0);
  drive_inputs();
}

static void obey(void) {
  static char line[32];
  static unsigned length;
  char letter, name[32];
  int level, got = read(0, &letter, 1);
  if (got == 0) exit(0);
  if (got < 0) return;
  if (letter != '\n' && length < sizeof line - 1) {
    line[length++] = letter;
    return;
  }
  line[length] = 0;
  length = 0;
  if (sscanf(line, "%31s %d", name, &level) == 2) {
    int input = strcmp(name, "beam") ? BUTTON : BEAM;
    levels = (levels & ~(1 << input)) | level << input;
    drive_inputs();
  } else {
    servo_rose = 0;  // a pulse that the reset cuts is not the sketch's doing
    avr_reset(avr);
    start();
  }
}

int main(int count, char **words) {
  static elf_firmware_t firmware;
  setlinebuf(stdout);
  if (count != 3 || elf_read_firmware(words[1], &firmware)) return 2;
  serial = atoi(words[2]);
  fcntl(serial, F_SETFL, O_NONBLOCK);
  fcntl(0, F_SETFL, O_NONBLOCK);
  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = CYCLES_A_US * 1000000;
  avr_load_firmware(avr, &firmware);
  avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT), on_serial, NULL);
  avr_irq_register_notify(pin('B', 1), on_servo, NULL);
  avr_irq_register_notify(pin('D', LEDS), on_leds, NULL);
  start();

  struct timespec due;
  for (long tick = 0;; tick++) {
    if (tick % 100 == 0) {
      if (tick) clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &due, NULL);
      clock_gettime(CLOCK_MONOTONIC, &due);
      due.tv_nsec += 100 * 87000;
      due.tv_sec += due.tv_nsec / 1000000000;
      due.tv_nsec %= 1000000000;
    }
    for (avr_cycle_count_t until = avr->cycle + CYCLES_A_BYTE; avr->cycle < until;)
      if (avr_run(avr) == cpu_Crashed) return 1;
    end_frame();
    if (tick % 10 == 0) obey();
    // A real chip loses what arrives while the strip is being written; simavr would keep it.
    unsigned char byte;
    if (read(serial, &byte, 1) != 1) continue;
    if (bits) printf("lost\n");
    else avr_raise_irq(avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
  }
}
