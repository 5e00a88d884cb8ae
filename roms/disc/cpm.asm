; |CPM, and the BIOS that a boot sector is given: CP/M 2.2's seventeen entries, and Amstrad's extended jumpblock.
        use src/firmware/disc/variables.ts CPM

        section $C0FA
run_in_firmware:                        ; the address after the CALL is run in its caller's place
        trap CPM_ENTER
leave_firmware:
        di
        trap CPM_RELEASE
        dw cpm_interrupt
        trap CPM_LEAVE
        ei
        ret
enter_firmware_now:
        trap CPM_ENTER_AND_RETURN
        jr leave_firmware
cpm_interrupt_now:
        trap CPM_ENTER_INTERRUPT
        jr leave_firmware

        section $C163
cpm_interrupt:
        jp cpm_interrupt_now

        section $C168
enter_firmware:                         ; calls the address after the CALL, and returns to what follows that
        jp enter_firmware_now

        section $C17F
bios_jumpblock:
        jp bar_cpm
        jp warm_boot
        jp console_status
        jp console_input
        jp console_output
        jp list_output
        jp punch_output
        jp reader_input
        jp home
        jp select_disc
        jp set_track
        jp set_record
        jp set_address
        jp read_record
        jp write_record
        jp list_status
        jp translate_record
bar_cpm:
        trap CPM_OWN_SLOT
        ld hl,cold_boot
        jp MC_START_PROGRAM

        section $C1DC
cold_boot:
        ld sp,firmwareStack
        trap CPM_PREPARE
        dw run_in_firmware
        trap CPM_COPY_JUMPBLOCK
        dw extended_jumpblock
        call start_bios
.try:   call .load
        jr c,.start
        trap CPM_NO_BOOT_SECTOR
        call read_answer
        jr .try
.load:  trap CPM_LOAD_BOOT_SECTOR
        ret
.start: ld hl,bootAddress
        ld bc,bios_jumpblock
start_program:                          ; at HL
        di
        ld sp,cpmArea
        trap CPM_RELEASE
        dw cpm_interrupt
        ei
        jp (hl)

        section
warm_boot_now:
        call .load
        jp c,start_program
        trap CPM_NO_SYSTEM
        call read_answer
        jr warm_boot_now
.load:  trap CPM_LOAD_SYSTEM
        dw bios_jumpblock
        ret

home_now:
        trap CPM_HOME
        ret

select_disc_now:                        ; gives the parameter header in HL, or 0
        call enter_firmware
        dw .now
        ret c
        ld hl,0
        ret
.now:   or a
        trap CPM_SELECT_DISC
        ret

read_record_and_report:
        call enter_firmware
        dw .now
        jr report_transfer
.now:   trap CPM_READ
        ret
write_record_and_report:
        call enter_firmware
        dw write_record_now
report_transfer:                        ; 0 for carry, and 1 for a failure
        sbc a,a
        inc a
        ret
write_record_now:
        trap CPM_WRITE
        ret
