; Pieces of AMSDOS's disc driver that no manual mentions, but that copiers and protected loaders call to build commands
; of their own. Each has its usual address and registers: BC is the controller's status port, E the drive, D the track.
; Nothing else in this ROM needs them.
        use src/firmware/disc/variables.ts BIOS

FDC_STATUS      equ $FB7E
READ_DATA       equ $66
IN_EXECUTION    equ $20

        section $C299
read_system_sectors:                    ; B of them, from sector C of track D on, to HL
        trap DISC_READ_SYSTEM_SECTOR
        djnz read_system_sectors
        ret

        section $C55D
        jp read_id
        section $C56C
        trap DISC_DETECT_FORMAT
        ret
        section $C638
        jp get_drive_status
        section $C66D
        jp try_sector_command
        section $C67C
        jp sector_command
        section $C6C1
        jp finish_command
        jp judge_transfer
        section $C6D1
        jp transfer

; These are entered at the test of the status, and move bytes at HL until the execution phase ends.
        section $C6DF
        jp receive_byte
        section $C6E5
        jp receive
        section $C6EF
        jp send_byte
        section $C6F5
        jp send

        section $C6FF
        jp try_on_track
        section $C766
        jp move_track_unaided
        section $C7C7
        jp await_seek
        section $C7E0
        trap DISC_DELAY
        ret
        section $C8F9
        jp result_or_missing
        section $C907
        jp result_or_refusal
        section $C91C
take_result:                            ; carry if the command ended normally
        trap DISC_TAKE_RESULT
        ret
        section $C947
        trap DISC_CLEAR_INTERRUPTS
        ret
        section $C959
        jp send_parameter
send_command_byte:                      ; A
        trap DISC_SEND_BYTE
        ret
        section $C976
        jp begin_access
        section $C9AD
end_access:
        trap DISC_END_ACCESS
        ret
        section $C9CD
        jp start_motor_timer
        section $C9DF
        jp stop_motor_timer
        section $C9E5
        jp motor_off
        jp motor_off
        section $CA43
system_format:                          ; its parameter block, for loaders to copy
        dw 36
        db 3, 7, 0
        dw 170, 63, $C0, 16, 2
        db $41, 9, $2A, $52, $E5, 2, 4, 0, 0, 0
        section $CA5C
parameter:                              ; field A of the drive's parameter block
        trap DISC_PARAMETER
        ret
        section $CA63
        trap DISC_PARAMETER_ADDRESS
        ret
        section $CA7A
        jp complain

        section
begin_access:                           ; runs the rest of its caller with the motor on, and then end_access
        trap DISC_BEGIN_ACCESS
        dw end_access
        trap DISC_RUN_MOTOR
stop_motor_timer:
        trap DISC_STOP_MOTOR_TIMER
        ret

start_motor_timer:                      ; DE fiftieths of a second
        trap DISC_START_MOTOR_TIMER
        ret

move_track_unaided:
        call move_track
        jp nc,end_access
        jr stop_motor_timer

await_seek:                             ; of A steps
        trap DISC_AWAIT_STEPS
        ld a,8
        call send_command_byte
        jr result_or_missing

read_id:
        ld bc,FDC_STATUS
        trap DISC_SEND_READ_ID
result_or_missing:                      ; carry for success, zero for failure, and neither for "try again"
        call take_result
        ret c
        trap DISC_WHY_NOT_READY
        jr ask_if_reason

result_or_refusal:
        call take_result
        ret c
        trap DISC_WHY_REFUSED
ask_if_reason:
        ret z
        call complain
        ret c
        jp z,end_access
        ret

complain:                               ; of AMSDOS's message A: carry for Ignore, zero for Cancel, neither for Retry
        trap DISC_COMPLAIN
        call read_answer
        sub 'C'
        ret z
        cp 'R'-'C'
        ret c
        or a
        ret

try_sector_command:                     ; command A on sector C with the buffer HL, or else message B
        ld (sectorBuffer),hl
        ld (sectorCommand),a
        ld a,c
        ld (sectorId),a
        ld c,b
        ld hl,sector_command
try_on_track:                           ; the routine at HL until it gives carry, or else message C
        ld a,(attempts)
        ld b,a
.try:   call move_track_unaided
        trap PUSH_REGISTERS
        call PCHL_INSTRUCTION
        trap POP_ALL_BUT_AF
        ret c
        jr nz,.try
        djnz .try
        ld a,c
        call complain
        ret c
        ret z
        jr try_on_track

sector_command:
        ld bc,FDC_STATUS
        trap DISC_SEND_SECTOR_COMMAND
finish_command:                         ; sends the last byte A of the command H
        call transfer
judge_transfer:
        ei
        call result_or_refusal
        ret c
        ret nz
        trap DISC_JUDGE_TRANSFER
        ret

send_parameter:
        call parameter
        jp send_command_byte

transfer:
        di
        call send_command_byte
        ld a,READ_DATA
        cp h
        ld hl,(sectorBuffer)
        jr nz,send
receive:
        in a,(c)
        rlca
        jr nc,receive
        and 2*IN_EXECUTION
        ret z
receive_byte:
        set 0,c
        in a,(c)
        res 0,c
        ld (hl),a
        inc hl
        jr receive

send:   in a,(c)
        rlca
        jr nc,send
        and 2*IN_EXECUTION
        ret z
send_byte:
        ld a,(hl)
        inc hl
        set 0,c
        out (c),a
        res 0,c
        jr send
