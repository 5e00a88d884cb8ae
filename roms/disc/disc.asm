; The disc ROM, a background ROM in slot 7: its header, its start-up and its bar commands.
; A routine has a fixed address where programs are known to call AMSDOS's directly.
        use src/firmware/disc/variables.ts BIOS

WORKSPACE_SIZE  equ $500
INPUT           equ 1
OUTPUT          equ 2

        section $C000
disc_header:
        db 1, 0, 5, 0                   ; a background ROM, version 0.5
        dw names
        jp initialise
        jp bar_cpm
        jp bar_disc
        jp bar_disc_in
        jp bar_disc_out
        jp bar_tape
        jp bar_tape_in
        jp bar_tape_out
        jp bar_a
        jp bar_b
        jp bar_drive
        jp bar_user
        jp bar_dir
        jp bar_era
        jp bar_ren
extended_jumpblock:                     ; CP/M gets a copy. The first nine are also the commands &81 to &89.
        jp set_message
        jp setup_disc
        jp select_format
        jp read_sector
        jp write_sector
        jp format_track
        jp move_track
        jp get_drive_status
        jp set_retry_count
        jp enter_firmware
        jp set_register_saving
        jp set_serial
        jp set_command_buffer
        jp d0_input_status
        jp d0_input
        jp d0_output_status
        jp d0_output
        jp d1_input_status
        jp d1_input
        jp d1_output_status
        jp d1_output
names:  str "CPM ROM", "CPM"
        str "DISC", "DISC.IN", "DISC.OUT", "TAPE", "TAPE.IN", "TAPE.OUT"
        str "A", "B", "DRIVE", "USER", "DIR", "ERA", "REN"
        db $81, $82, $83, $84, $85, $86, $87, $88, $89, 0

        section $C1BC
initialise:                             ; takes the workspace from below HL
        ld a,h
        sub WORKSPACE_SIZE>>8
        ld h,a
        trap PUSH_REGISTERS
        inc hl
        push hl
        ex (sp),iy
        call start_bios
        call start_files
        pop iy
        trap POP_REGISTERS
        scf
        ret

        section $CCA0
start_files:
        trap DISC_START_FILES
        xor a
        jp bar_disc

        section $CCD1
bar_disc:
        jp switch_both_to_disc
        section $CCD5
bar_disc_in:
        trap DISC_USE_DISC
        dw INPUT
        section $CCE4
bar_disc_out:
        trap DISC_USE_DISC
        dw OUTPUT
switch_both_to_disc:
        trap DISC_USE_DISC
        dw INPUT+OUTPUT

        section $CCFD
bar_tape:
        jp switch_both_to_tape
        section $CD01
bar_tape_in:
        trap DISC_USE_TAPE
        dw INPUT
        section $CD18
bar_tape_out:
        trap DISC_USE_TAPE
        dw OUTPUT
switch_both_to_tape:
        trap DISC_USE_TAPE
        dw INPUT+OUTPUT

        section $CDDA
bar_a:  jp choose_a
bar_b:  trap DISC_B
        ret
        section $CDE4
bar_drive:
        trap DISC_DRIVE
        ret
choose_a:
        trap DISC_A
        ret

        section $CDFE
bar_user:
        trap DISC_USER
        ret

        section $D42E
bar_dir:
        trap DISC_DIR_BEGIN
        call TXT_GET_WINDOW
        trap DISC_DIR_LAY_OUT
        trap DISC_DIR_NEXT
        ret

        section $D48A
bar_era:
        trap DISC_ERA_BEGIN
        trap DISC_ERA_NEXT
        ret

        section $D4C4
bar_ren:
        trap DISC_REN_CHECK
        trap DISC_REN
        ret
