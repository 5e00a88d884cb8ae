; The cassette pack: the order in which things happen. The traps make the decisions, and return by themselves when a
; call is done or has failed.
        use src/firmware/cassette/variables.ts CASSETTE_VARIABLES DIRECTION
        use src/firmware/cassette/messages.ts TAPE_MESSAGE

TAPE_MOTOR_ON   equ $10
TAPE_ESCAPE_KEY equ $FC
TAPE_RETURN     equ 13

cas_in_open:
        trap CAS_OPEN_INPUT
        call fetch_tape_block
        ret nc
        trap CAS_DESCRIBE_INPUT

cas_in_close:
        trap CAS_CLOSE_INPUT
cas_in_abandon:
        trap CAS_ABANDON_INPUT

cas_in_char:
        trap CAS_TAKE_CHARACTER
        trap PUSH_REGISTERS
        call fetch_tape_block
        trap POP_ALL_BUT_AF
        jr c,cas_in_char
        ret

cas_test_eof:
        call cas_in_char
        call c,cas_return
        ret

cas_in_direct:
        trap CAS_PLACE_FIRST_BLOCK
.block: trap CAS_PASS_BLOCK
        call fetch_tape_block
        jr c,.block
        ret

cas_catalog:                            ; goes on until ESC
        trap CAS_OPEN_CATALOGUE
.block: call fetch_tape_block
        jr c,.block
        jr cas_in_abandon

fetch_tape_block:
        trap CAS_EXPECT_BLOCK
        ld a,READING
        call start_tape
        jr nc,.escaped
        jr .header
.again: call say_tape_messages
.header:
        trap CAS_WANT_HEADER
        call cas_read
        trap CAS_JUDGE_HEADER
        dw .data, .again, .escaped
.data:  call say_tape_messages
        trap CAS_WANT_DATA
        call cas_read
        trap CAS_JUDGE_DATA
        dw .done, .again, .escaped
.done:  call say_tape_messages
        jp cas_stop_motor
.escaped:
        call cas_stop_motor
        trap CAS_INPUT_ESCAPED

        section
cas_out_open:
        trap CAS_OPEN_OUTPUT

cas_out_close:
        trap CAS_CLOSE_OUTPUT
        call send_tape_block
        ret nc
cas_out_abandon:
        trap CAS_ABANDON_OUTPUT

cas_out_char:
        trap CAS_GIVE_CHARACTER
        push hl
        push de
        push bc
        push af
        call send_tape_block
        pop bc
        jr nc,.leave
        ld a,b
.leave: pop bc
        pop de
        pop hl
        jr c,cas_out_char
        ret

cas_out_direct:
        trap CAS_DESCRIBE_OUTPUT
.block: trap CAS_CUT_BLOCK
        push hl
        push de
        call send_tape_block
        pop de
        pop hl
        jr c,.block
        ret

send_tape_block:
        call .send
        push af
        call cas_stop_motor
        pop af
        jr c,.sent
        trap CAS_OUTPUT_ESCAPED
.sent:  trap CAS_BLOCK_WRITTEN
.send:  ld a,WRITING
        call start_tape
        ret nc
        ld a,SAVING
        call say_tape_message
        trap CAS_GAP_BEFORE
        call pause_tape
        ret nc
        trap CAS_OFFER_HEADER
        call cas_write
        ret nc
        trap CAS_OFFER_DATA
        call cas_write
        ret nc
        trap CAS_GAP_AFTER
pause_tape:
        trap CAS_PAUSE
        ret

        section
start_tape:                             ; A is the direction. Returns carry, unless ESC is pressed.
        trap CAS_NEEDS_PROMPT
        jr nc,cas_start_motor
        call say_tape_message
        trap KM_FLUSH
        call wait_with_cursor
        if 664,6128
        cp TAPE_ESCAPE_KEY
        ret z
        endif
        ld a,NEW_LINE
        call say_tape_message
cas_start_motor:
        ld a,TAPE_MOTOR_ON
        jr cas_restore_motor
cas_stop_motor:
        xor a
cas_restore_motor:
        push bc
        trap CAS_SWITCH_MOTOR
        trap CAS_PAUSE
        pop bc
        ret

wait_with_cursor:
        ld hl,txt_cur_off
        push hl
        call txt_cur_on
        jp km_wait_key

say_tape_messages:                      ; B, and then C
        push bc
        ld a,b
        call say_tape_message
        pop bc
        ld a,c
say_tape_message:
        trap CAS_BEGIN_MESSAGE
.next:  trap CAS_NEXT_CHARACTER
        ret nc
        cp TAPE_RETURN
        jr z,.margin
        call txt_output
        jr .next
.margin:                                ; printing it would first move a cursor that is past the edge down a line
        ld a,1
        call txt_set_column
        jr .next

        section
cas_read:
        ld bc,.read
        jr transfer_record
.read:  call find_record
        ret nc
        trap CAS_READ_RECORD
        ret

cas_check:
        ld bc,.check
        jr transfer_record
.check: call find_record
        ret nc
        trap CAS_CHECK_RECORD
        ret

find_record:
        ld bc,0
        trap CAS_FIND_RECORD
        ret

cas_write:
        ld bc,.write
        jr transfer_record
.write: trap CAS_TIME_RECORD
        trap CAS_PAUSE
        ld a,0
        ret nc
        trap CAS_WRITE_RECORD
        ret

transfer_record:                        ; runs the routine at BC
        call begin_transfer
        push af
        call PCBC_INSTRUCTION
        jp end_transfer

        section
begin_transfer:                         ; in silence, with the motor on, interrupts off and the address in IX
        ld (syncByte),a
        trap PUSH_REGISTERS
        call sound_reset
        trap POP_REGISTERS
        push hl
        pop ix
        call cas_start_motor
        di
        ret

end_transfer:
        ei
        pop bc
        push af
        ld a,b
        call cas_restore_motor
        pop af
        ld bc,$F610                     ; loaders go on to use the PPI's port C, which Amstrad's leaves here
        ret
