10 REM LANDER: put her down gently
20 DEFINT a-s:DIM h(41),pad(40),leg$(1)
30 REM The cabin, the legs, the legs with a flame, a pad
40 SYMBOL 240,0,0,0,3,7,13,15,7:SYMBOL 241,0,0,0,192,224,176,240,224
50 SYMBOL 242,15,15,11,16,24,0,0,0:SYMBOL 243,240,240,208,8,24,0,0,0
60 SYMBOL 244,15,15,11,18,27,1,0,0:SYMBOL 245,240,240,208,72,216,128,0,0
70 SYMBOL 246,255,255,0,0,0,0,0,0
80 cab$=CHR$(240)+CHR$(241):leg$(0)=CHR$(242)+CHR$(243):leg$(1)=CHR$(244)+CHR$(245)
85 DEF FNground(a)=16*h(a\16)+(h(a\16+1)-h(a\16))*(a MOD 16)
90 ENV 1,15,-1,10:ENV 2,1,0,1,14,-1,3
100 MODE 1:BORDER 0:INK 0,0:INK 1,26:INK 2,10:INK 3,24
110 score!=0:fuel=250:mission=0:GOSUB 570
120 PEN 3:LOCATE 15,2:PRINT "L A N D E R":PEN 1
140 LOCATE 7,5:PRINT "UP or fire    main engine":LOCATE 7,7:PRINT "LEFT, RIGHT   side jets"
150 LOCATE 7,10:PRINT "Land on a pad, slower than":LOCATE 7,12:PRINT "15 down and 10 across."
160 GOSUB 770:PEN 3:LOCATE 15,14:PRINT "Press SPACE":IF best! THEN PEN 1:LOCATE 30,1:PRINT "Best";best!
170 GOSUB 760:RANDOMIZE TIME*PI
180 REM A mission. x,y is the top left of the ship
190 mission=mission+1:GOSUB 570
200 PEN 1:LOCATE 1,1:PRINT "FUEL     DOWN     ACROSS     SCORE";USING "######";score!
210 x=40+RND*520:y=380:u=SGN(300-x)*MIN(mission,4)/2:v=0:w=MIN(0.11+mission/100,0.2):n=0
220 REM The flight, eight steps a second
230 t=TIME+36:j=JOY(0):burn=0:IF fuel<1 THEN 280
240 IF INKEY(0)>=0 OR (j AND 17)>0 THEN burn=1:v=v-0.38:fuel=fuel-1:SOUND 129,0,16,5,0,0,26
250 d=(INKEY(8)>=0 OR (j AND 4)>0)-(INKEY(1)>=0 OR (j AND 8)>0)
260 IF d THEN u=MAX(-5,MIN(5,u+d/5)):fuel=MAX(0,fuel-1):SOUND 132,0,6,4,0,0,3
280 v=MAX(-3,MIN(5.9,v+w)):x=x+u:y=y-v
290 IF x<0 OR x>607 THEN x=x-u:u=0
300 IF y>380 THEN y=380:v=0
310 IF y<210 THEN a=x+6:b=x+24:c=(a+b)\32:IF y<16*h(c)+60 THEN g=MAX(FNground(a),FNground(b)):IF y-26<=g THEN 380
320 GOSUB 520:n=(n+1) MOD 3:PEN 3:LOCATE 5+9*n-2*(n=2),1
330 IF n=0 THEN k=fuel ELSE IF n=1 THEN k=v*10 ELSE k=ABS(u)*10
340 PRINT RIGHT$("  "+STR$(k),4);
350 WHILE TIME<t:WEND:GOTO 230
370 REM Contact
380 p=pad(a\16):IF p=0 OR pad(b\16)=0 THEN m$="That was no pad.":GOTO 460
390 IF v>1.5 THEN m$="You hit it at"+STR$(CINT(v*10+0.5))+".":GOTO 460
400 IF ABS(u)>1 THEN m$="She tipped over.":GOTO 460
410 y=g+24:burn=0:GOSUB 520:FOR c=MAX(a\16-1,0) TO b\16+1:GOSUB 680:NEXT
420 k=p*(50+CINT(30*(1.5-v))):score!=score!+k:fuel=fuel+15*p
430 FOR i=0 TO 3:SOUND 1,190/2^((4*i+(i=2))/12),12,15,2:NEXT
440 m$="Landed!"+STR$(k)+" points, and fuel.":GOTO 490
450 REM A crash
460 SOUND 135,0,150,15,1,0,31:MOVE x,y+v:TAG:PRINT "  ";:MOVER -32,-16:PRINT "  ";:TAGOFF
470 FOR i=1 TO 30:PLOT x+16,g,1+2*(i MOD 2):DRAWR RND*90-45,RND*50:NEXT
480 fuel=MAX(0,fuel-60):m$=m$+" CRASH!"
490 PEN 3:LOCATE 5,1:PRINT USING "####";fuel;:PEN 1:LOCATE 35,1:PRINT USING "######";score!
495 LOCATE 21-LEN(m$)\2,5:PRINT m$:IF fuel<1 THEN LOCATE 9,7:PRINT "No fuel left: GAME OVER"
500 GOSUB 770:PEN 3:LOCATE 15,9:PRINT "Press SPACE":GOSUB 760:IF fuel THEN 190 ELSE best!=MAX(best!,score!):GOTO 100
510 REM The ship has a blank rim, which rubs out where it was
520 PLOT -9,0,1:MOVE x,y:TAG:PRINT cab$;:PLOT -9,0,3:MOVE x,y-16:PRINT leg$(burn);:TAGOFF:RETURN
560 REM New ground: h() is its height at the edge of each column
570 CLS:FOR i=1 TO 40:PLOT RND*639,100+RND*280,1+i MOD 2:NEXT
580 ERASE pad:DIM pad(40):k=INT(RND*3)
590 FOR i=0 TO 2:p=(i+k) MOD 3:a=2+13*i+INT(RND*7):FOR c=a TO a+3-p:pad(c)=1+p*p:NEXT c,i
600 h(0)=3+INT(RND*5):d=1
610 FOR c=0 TO 39:IF RND<0.35 OR d=0 THEN d=INT(RND*3)-1
620 IF h(c)>9 THEN d=-1 ELSE IF h(c)<3 THEN d=1
630 h(c+1)=h(c)-d*(pad(c)=0):GOSUB 680:NEXT:h(41)=h(40)
640 PAPER 2:PEN 1:FOR c=1 TO 39:IF pad(c)>pad(c-1) THEN LOCATE c+1,27-h(c):PRINT "x";CHR$(48+pad(c));
650 NEXT:PAPER 0:RETURN
670 REM Column c
680 IF c>39 THEN RETURN
690 r=26-MIN(h(c),h(c+1)):WINDOW #1,c+1,c+1,r,25:PAPER #1,2:CLS #1
700 IF pad(c) THEN PEN #1,3:PRINT #1,CHR$(246);
710 IF h(c)<>h(c+1) THEN PEN 2:LOCATE c+1,r-1:PRINT CHR$(214-(h(c)>h(c+1)));
720 RETURN
750 REM Wait for a press; forget those that came too soon
760 WHILE INKEY$<>" " AND JOY(0)<16:WEND:RETURN
770 t=TIME+180:WHILE TIME<t OR INKEY$>"" OR INKEY(47)>=0 OR JOY(0)>15:WEND:RETURN
