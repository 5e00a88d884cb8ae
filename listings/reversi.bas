10 REM REVERSI: trap my discs between two of yours
20 DEFINT a-s,u-z:DIM b(99),nb(99),w(99),d(7),total(2),disc$(2)
30 REM A disc is nine characters
40 SYMBOL 240,0,0,0,0,1,3,7,15:SYMBOL 241,0,0,0,127,255,255,255,255:SYMBOL 242,0,0,0,0,192,224,240,248
50 SYMBOL 243,15,31,31,31,31,31,31,31:SYMBOL 244,255,255,255,255,255,255,255,255:SYMBOL 245,248,252,252,252,252,252,252,252
60 SYMBOL 246,15,15,7,3,1,0,0,0:SYMBOL 247,255,255,255,255,255,127,0,0:SYMBOL 248,248,248,240,224,192,0,0,0
70 FOR i=0 TO 2:disc$(i)=CHR$(240+3*i)+CHR$(241+3*i)+CHR$(242+3*i):NEXT
80 ENV 1,1,0,1,12,-1,1
90 keys$=CHR$(240)+CHR$(241)+CHR$(242)+CHR$(243)+CHR$(11)+CHR$(10)+CHR$(8)+CHR$(9)+" X"+CHR$(13)+CHR$(224)
100 RESTORE 880:FOR k=0 TO 7:READ d(k):NEXT
110 REM The board. In b(): 0 empty, 1 you, 2 me, 3 off the edge
120 MODE 1:BORDER 0:INK 0,9:INK 1,0:INK 2,26:INK 3,24
130 WINDOW #1,25,40,1,25:PAPER #1,1:CLS #1:WINDOW #1,1,24,25,25:CLS #1
140 WINDOW #1,27,40,1,12:WINDOW #2,27,40,14,25:PAPER #2,1:PEN #2,3
150 FOR i=0 TO 7:PLOT 48*i,399,1:DRAWR 0,-384:PLOT 0,399-48*i:DRAWR 384,0:NEXT
160 PEN #1,3:LOCATE #1,1,2:PRINT #1,"R E V E R S I":PEN #1,2
165 WHILE INKEY$>"":WEND
170 PRINT #2,"1  Friendly":PRINT #2:PRINT #2,"2  Fierce":PRINT #2:PRINT #2,"Which?"
180 FOR p=0 TO 99:b(p)=3:nb(p)=0:NEXT:RESTORE 890
190 FOR y=1 TO 4:FOR x=1 TO 4:READ v
200 FOR k=0 TO 3:p=10*ABS(9*(k\2)-y)+ABS(9*(k MOD 2)-x):b(p)=0:w(p)=v:NEXT k,x,y
210 total(1)=0:total(2)=0
220 FOR i=1 TO 4:READ p,c:GOSUB 700:NEXT:GOSUB 800
230 k$=UPPER$(INKEY$):IF k$="" THEN 230 ELSE level=(INSTR("1& X2"+CHR$(123)+"Z",k$)+3)\4:IF level=0 THEN 230
240 RANDOMIZE TIME*PI:cx=4:cy=3:passes=0
250 REM Your turn
260 c=1:o=2:n=0:p=10:WHILE n=0 AND p<88:p=p+1:IF b(p)=0 AND nb(p)>0 THEN GOSUB 600
270 WEND:IF n=0 THEN m$="You must pass.":GOTO 490
280 passes=0:WHILE INKEY$>"":WEND:CLS #2:PRINT #2,"Your move":PEN #2,2:LOCATE #2,1,7:PRINT #2,"Arrows choose":PRINT #2:PRINT #2,"SPACE plays":PEN #2,3
290 GOSUB 770
300 k$=INKEY$:IF k$="" THEN 300
310 k=INSTR(keys$,k$):IF k=0 THEN 300
320 GOSUB 770:IF k>8 THEN 350
330 k=(k-1) AND 3:cx=(cx+7+(k=2)-(k=3)) MOD 8+1:cy=(cy+7+(k=0)-(k=1)) MOD 8+1:GOTO 290
350 p=10*cy+cx:n=0:IF b(p)=0 THEN GOSUB 600
360 IF n=0 THEN SOUND 1,602,12,13,1:LOCATE #2,1,3:PRINT #2,"Not there.":GOTO 290
370 CLS #2:GOSUB 650
380 REM My turn: the best square, by its worth and by how few discs it exposes
390 c=2:o=1:best=-999:late=total(1)+total(2)>53:CLS #2:PRINT #2,"Thinking..."
400 FOR p=11 TO 88:IF b(p) OR nb(p)=0 THEN 450
410 GOSUB 600:IF n=0 THEN 450
420 IF level=1 THEN v=n+w(p)\12+RND*4:GOTO 440
430 IF late THEN v=w(p)+6*n ELSE v=w(p)+v+2*nb(p)+RND*2
440 IF v>best THEN best=v:pick=p
450 NEXT:IF best=-999 THEN m$="I must pass.":GOTO 490
460 passes=0:p=pick:FOR i=1 TO 4:x=p MOD 10:y=p\10:GOSUB 780:t=TIME+35:WHILE TIME<t:WEND:NEXT
470 GOSUB 650:GOTO 260
480 REM Two passes running end the game
490 passes=passes+1:CLS #2:IF passes=2 OR total(1)+total(2)=64 THEN 520
500 PRINT #2,m$:t=TIME+400:WHILE TIME<t:WEND:ON c GOTO 390,260
520 k=SGN(total(1)-total(2)):IF k>0 THEN PRINT #2,"You win!" ELSE IF k THEN PRINT #2,"I win." ELSE PRINT #2,"A draw."
530 FOR i=1 TO 4:SOUND 1,190/2^(k*i/6),14,14,1:NEXT
535 t=TIME+300:WHILE TIME<t OR INKEY$>"" OR JOY(0)>15:WEND
540 LOCATE #2,1,7:PRINT #2,"SPACE to play":PRINT #2,"again"
550 WHILE INKEY$<>" " AND JOY(0)<16:WEND:GOTO 120
590 REM Side c at p would turn n discs; v counts against those with room round them
600 n=0:v=0:FOR k=0 TO 7:d=d(k):IF b(p+d)<>o THEN 630
610 q=p+d:u=0:j=0:WHILE b(q)=o:j=j+1:u=u+nb(q)-7:q=q+d:WEND
620 IF b(q)=c THEN n=n+j:v=v+u
630 NEXT:RETURN
640 REM Play there
650 GOSUB 700:FOR k=0 TO 7:d=d(k):q=p+d:WHILE b(q)=o:q=q+d:WEND
660 IF b(q)<>c OR q=p+d THEN 680
670 FOR r=p+d TO q-d STEP d:total(o)=total(o)-1:GOSUB 730:NEXT
680 NEXT:GOTO 800
690 REM A new disc. Beside a corner that is taken, a square is safe
700 FOR k=0 TO 7:q=p+d(k):nb(q)=nb(q)+1:IF w(p)=90 THEN w(q)=12
710 NEXT:r=p
730 b(r)=c:total(c)=total(c)+1:PEN c:PRINT CHR$(22);CHR$(1);:SOUND 1,239/c,12,13,1
740 FOR j=0 TO 2:LOCATE 3*(r MOD 10)-2,3*(r\10)-2+j:PRINT disc$(j);:NEXT:PRINT CHR$(22);CHR$(0);:RETURN
760 REM The frame is drawn with XOR, so a second call removes it
770 x=cx:y=cy
780 PRINT CHR$(23);CHR$(1);:MOVE 48*x-46,445-48*y:DRAWR 44,0,3:DRAWR 0,-44:DRAWR -44,0:DRAWR 0,44:PRINT CHR$(23);CHR$(0);:RETURN
790 REM The score
800 LOCATE #1,1,6:PRINT #1,"You, black";USING "###";total(1)
810 LOCATE #1,1,8:PRINT #1,"Me, white ";USING "###";total(2):RETURN
870 REM Eight directions; the worth of a quarter of the board; the first discs
880 DATA -11,-10,-9,-1,1,9,10,11
890 DATA 90,-12,14,10,-12,-45,-4,-3,14,-4,3,1,10,-3,1,0
900 DATA 44,2,45,1,54,1,55,2
