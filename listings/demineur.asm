; The source of the DATA in demineur.bas. It opens each cell whose E() is 4, and marks the neighbours of a zero in turn.
; CALL @M(0),@V(0)-@E(0),@E(0),@RE. It lives in an array, which BASIC may move, so all its jumps are relative.

columns         equ 18
rows            equ 11
opened          equ 1
marked          equ 4
mine            equ 9
gra_move        equ &bbc0
gra_set_pen     equ &bbde
gra_wr_char     equ &bbfc
scr_fill_box    equ &bc44

        org 0
; Finds the first marked cell. HL is its place in E(), D its column and E its row.
search  ld l,(ix+2)
        ld h,(ix+3)
        ld e,0
.row    ld d,0
.cell   ld a,(hl)
        cp marked
        jr z,open
        inc hl
        inc hl
        inc d
        ld a,d
        cp columns
        jr nz,.cell
        inc e
        ld a,e
        cp rows
        jr nz,.row
        ret

open    ld (hl),opened
        push de
        push hl
        ld c,(ix+4)
        ld b,(ix+5)
        add hl,bc

; Counts the mines round the cell, into V().
        push hl
        ld de,-2*columns-2
        ld c,3
        xor a
count   add hl,de
        ld b,3
.cell   ld e,a
        ld a,(hl)
        cp mine
        ld a,e
        jr nz,.next
        inc a
.next   inc hl
        inc hl
        djnz .cell
        ld de,2*columns-6
        dec c
        jr nz,count
        pop hl
        ld (hl),a
        pop hl
        or a
        jr nz,draw

; Round a zero, marks the cells that are still covered. A stays 0.
        ld de,-2*columns-2
        ld c,3
spread  add hl,de
        ld b,3
.cell   cp (hl)
        jr nz,.next
        ld (hl),marked
.next   inc hl
        inc hl
        djnz .cell
        ld de,2*columns-6
        dec c
        jr nz,spread
        jr draw

; The search is too far from the end for one relative jump.
again   jr search

; Takes one from RE, and clears the cell's four characters.
draw    ld l,(ix+0)
        ld h,(ix+1)
        dec (hl)
        pop hl
        push hl
        push af
        add hl,hl
        ld de,&0201
        add hl,de
        ld d,h
        ld e,l
        inc d
        inc e
        xor a
        call scr_fill_box
        pop af
        pop bc
        or a
        jr z,again

; Draws the digit in the middle of them, at 32*column+40 and 375-32*row.
        push af
        cp 3
        jr c,.pen
        ld a,3
.pen    push bc
        call gra_set_pen
        pop bc
        ld de,32
        ld hl,40
.across add hl,de
        djnz .across
        push hl
        ld hl,375
        or a
.down   sbc hl,de
        dec c
        jr nz,.down
        pop de
        call gra_move
        pop af
        add a,"0"
        call gra_wr_char
        jr again
