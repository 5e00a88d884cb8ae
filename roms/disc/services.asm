; What steps cannot do inside a trap: wait, print and ask. The addresses are SERVICE in src/firmware/disc/variables.ts.

BELL            equ 7
LINE_FEED       equ 10
CARRIAGE_RETURN equ 13

        section $F000
        trap DISC_WAIT

        section $F010
say:                                    ; B is the message, C the place in it, and DE and HL what it mentions
        trap DISC_NEXT_CHARACTER
        jr nc,.done
        call TXT_OUTPUT
        jr say
.done:  pop af
        pop bc
        pop de
        pop hl
        ret

        section $F030
ask:    call read_answer
        trap DISC_OBEY_ANSWER

read_answer:                            ; returns R, I or C in A. What was typed ahead is no answer.
        trap KM_FLUSH
        call TXT_CUR_ON
.key:   call KM_WAIT_CHAR
        trap DISC_CHECK_ANSWER
        jr c,.echo
        ld a,BELL
        call TXT_OUTPUT
        jr .key
.echo:  push af
        call TXT_OUTPUT
        call TXT_CUR_OFF
        ld a,CARRIAGE_RETURN
        call TXT_OUTPUT
        ld a,LINE_FEED
        call TXT_OUTPUT
        pop af
        ret
