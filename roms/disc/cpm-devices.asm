; The character devices of the CP/M 2.2 BIOS, as the I/O byte assigns them. Output takes C, and input gives A.
; No serial interface is fitted, but its two channels go through the extended jumpblock, where a program may put its own.

CONSOLE_FIELD   equ 0
READER_FIELD    equ 2
PUNCH_FIELD     equ 4
LIST_FIELD      equ 6
CONTROL_Z       equ $1A

D0_IN_STATUS    equ $BEA7
D0_IN           equ $BEAA
D0_OUT_STATUS   equ $BEAD
D0_OUT          equ $BEB0
D1_IN_STATUS    equ $BEB3
D1_IN           equ $BEB6
D1_OUT_STATUS   equ $BEB9
D1_OUT          equ $BEBC

console_status_now:
        trap CPM_CHOOSE_DEVICE
        dw CONSOLE_FIELD, D0_IN_STATUS, keyboard_status, .reader, D1_IN_STATUS
.reader:
        trap CPM_CHOOSE_DEVICE
        dw READER_FIELD, D0_IN_STATUS, always_ready, D1_IN_STATUS, keyboard_status

console_input_now:
        trap CPM_CHOOSE_DEVICE
        dw CONSOLE_FIELD, D0_IN, keyboard_input, choose_reader, D1_IN

console_output_now:
        trap CPM_CHOOSE_DEVICE
        dw CONSOLE_FIELD, D0_OUT, screen_output, choose_list, D1_OUT

choose_reader:
        trap CPM_CHOOSE_DEVICE
        dw READER_FIELD, D0_IN, end_of_input, D1_IN, keyboard_input

punch_output_now:
        trap CPM_CHOOSE_DEVICE
        dw PUNCH_FIELD, D0_OUT, nothing, D1_OUT, screen_output

choose_list:
        trap CPM_CHOOSE_DEVICE
        dw LIST_FIELD, D0_OUT, screen_output, printer_output, D1_OUT

list_status_now:
        trap CPM_CHOOSE_DEVICE
        dw LIST_FIELD, D0_OUT_STATUS, always_ready, printer_status, D1_OUT_STATUS

keyboard_status:                        ; a key that is waiting is put back, for the program to read
        call KM_READ_CHAR
        jr nc,.idle
        call KM_CHAR_RETURN
        jr always_ready
.idle:  trap CPM_COUNT_IDLE_POLL
        call c,TXT_CUR_ON
        xor a
        ret

keyboard_input:
        ld a,(command)
        or a
        jr z,.wait
        call KM_READ_CHAR
        trap CPM_TAKE_FROM_COMMAND
        ret
.wait:  ld (cursorHidden),a
        call TXT_CUR_ON
        jp KM_WAIT_CHAR

screen_output:
        call TXT_CUR_OFF
        ld a,c
        call TXT_OUTPUT
        trap CPM_AFTER_OUTPUT
        ret

printer_output:
        ld a,c
        call MC_PRINT_CHAR
        jr nc,printer_output
        ret

printer_status:
        call MC_BUSY_PRINTER
        ccf
        sbc a,a
        ret

always_ready:
        ld a,$FF
        ret
end_of_input:
        ld a,CONTROL_Z
nothing:
        ret
