/* Runs the compiled firmware in simavr, wired as in ../button-box.svg.
 *
 *     harness FIRMWARE.elf FD paced|stepped
 *
 * The board's serial line is the open descriptor FD. A paced board keeps time with the wall clock; a stepped
 * one moves only on "run". Commands come on standard input, and each is answered on standard output with
 * "ok", the sixteen outputs of the shift registers and the built-in LED:
 *
 *     close PIN, open PIN    the button on that Arduino pin (A0 is 14)
 *     run MS                 let that many milliseconds pass on the board
 *     hang                   trap the processor in an endless loop
 */

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include <avr_extint.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_core.h>
#include <sim_elf.h>

enum { HERTZ = 16000000, LED = 13, LAMP_DATA = 17, LAMP_LATCH = 18, LAMP_CLOCK = 19 };
enum { BYTES_PER_MS = 8, PACE_MS = 10, UNUSED_FLASH = 0x7000 };

static avr_t *avr;
static int serial;
static unsigned closed; /* a bit for each Arduino pin */
static unsigned shifted, latched;

static char port_of(int pin) { return pin < 8 ? 'D' : pin < 14 ? 'B' : 'C'; }
static int bit_of(int pin) { return pin < 8 ? pin : pin < 14 ? pin - 8 : pin - 14; }
static avr_irq_t *wire(int pin) { return avr_io_getirq(avr, AVR_IOCTL_IOPORT_GETIRQ(port_of(pin)), bit_of(pin)); }
static avr_irq_t *uart(int irq) { return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), irq); }

static void on_byte(avr_irq_t *irq, uint32_t value, void *unused) {
  const unsigned char byte = value;
  if (write(serial, &byte, 1) < 0) return; /* nobody is listening */
}

static void on_clock(avr_irq_t *irq, uint32_t level, void *unused) {
  if (level && !irq->value) shifted = (shifted << 1 | (wire(LAMP_DATA)->value & 1)) & 0xFFFF;
}

static void on_latch(avr_irq_t *irq, uint32_t level, void *unused) {
  if (level && !irq->value) latched = shifted;
}

/* Raising the line alone is not enough: simavr restores the pull-up whenever the port is written. */
static void set_button(int pin, int is_closed) {
  closed = is_closed ? closed | 1u << pin : closed & ~(1u << pin);
  avr_ioport_external_t grounded = {.name = port_of(pin)};
  for (int other = 0; other < 20; other++)
    if (port_of(other) == port_of(pin) && closed >> other & 1) grounded.mask |= 1 << bit_of(other);
  avr_ioctl(avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(port_of(pin)), &grounded);
  avr_raise_irq(wire(pin), !is_closed);
}

/* Needed again after every reset. */
static void tame(void) {
  uint32_t no_console = 0;
  avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console);
  for (int n = 0; n < 2; n++) avr_extint_set_strict_lvl_trig(avr, n, 0); /* or holding D2 or D3 bends time */
}

/* A reset clears simavr's input registers, and it passes on only changes of a line. */
static void restore_inputs(void) {
  for (int pin = 2; pin < LAMP_DATA; pin++)
    if (pin != LED) wire(pin)->flags |= IRQ_FLAG_INIT;
}

static void never_sleep(avr_t *board, avr_cycle_count_t cycles) {}

static void run(int ms) {
  static avr_cycle_count_t until;
  while (ms-- > 0) {
    unsigned char bytes[BYTES_PER_MS];
    const ssize_t count = read(serial, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) avr_raise_irq(uart(UART_IRQ_INPUT), bytes[i]);
    for (until += HERTZ / 1000; avr->cycle < until;) {
      const int state = avr_run(avr);
      if (state == cpu_Done || state == cpu_Crashed) exit(1);
      if (avr->pc == 0) tame(), restore_inputs();
    }
  }
}

static void hang(void) {
  avr->flash[UNUSED_FLASH] = 0xFF, avr->flash[UNUSED_FLASH + 1] = 0xCF; /* rjmp to itself */
  avr->pc = UNUSED_FLASH;
  avr->state = cpu_Running;
  avr_sreg_set(avr, S_I, 0);
}

static int obey(void) {
  char command[64];
  int number;
  if (!fgets(command, sizeof command, stdin)) return 0;
  if (sscanf(command, "close %d", &number) == 1) set_button(number, 1);
  else if (sscanf(command, "open %d", &number) == 1) set_button(number, 0);
  else if (sscanf(command, "run %d", &number) == 1) run(number);
  else if (!strcmp(command, "hang\n")) hang();
  else return 0;
  printf("ok %u %u\n", latched, wire(LED)->value & 1);
  return fflush(stdout) == 0;
}

static long long now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

int main(int argc, char **argv) {
  static elf_firmware_t firmware;
  if (argc != 4 || elf_read_firmware(argv[1], &firmware)) {
    fprintf(stderr, "usage: harness FIRMWARE.elf FD paced|stepped\n");
    return 2;
  }
  serial = atoi(argv[2]);
  fcntl(serial, F_SETFL, O_NONBLOCK);
  setvbuf(stdin, NULL, _IONBF, 0); /* so that poll() sees every command */

  avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  firmware.frequency = HERTZ;
  avr_load_firmware(avr, &firmware);
  avr->sleep = never_sleep;
  tame();
  avr_irq_register_notify(uart(UART_IRQ_OUTPUT), on_byte, NULL);
  avr_irq_register_notify(wire(LAMP_CLOCK), on_clock, NULL);
  avr_irq_register_notify(wire(LAMP_LATCH), on_latch, NULL);

  const int paced = !strcmp(argv[3], "paced");
  struct pollfd commands = {.fd = STDIN_FILENO, .events = POLLIN};
  for (long long before = now_ms();;) {
    if (poll(&commands, 1, paced ? PACE_MS : -1) > 0 && !obey()) return 0;
    const long long now = now_ms();
    if (paced) run(now - before);
    before = now;
  }
}
