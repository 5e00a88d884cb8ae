10 REM THE LAST LIGHT: a small adventure
20 DEFINT a-z:DIM room$(9),about$(9),way(9,6),px(9),py(9),name$(15),look$(15),at(15)
30 ENV 1,1,0,1,14,-1,4:ENV 2,5,3,4,1,0,80,15,-1,4
40 FOR r=1 TO 9:READ room$(r),px(r),py(r),w$,about$(r)
50 FOR i=1 TO 6:way(r,i)=VAL(MID$(w$,i,1)):NEXT i,r
60 FOR i=1 TO 15:READ name$(i),at(i),look$(i):NEXT
70 way$=".N   .S   .E   .W   .U   .D   .NORT.SOUT.EAST.WEST.UP  .DOWN"
80 verb$=".LOOK.L   .EXAM.X   .SEAR.TAKE.GET .CATC.DROP.I   .INVE.GIVE.FEED.OPEN.UNLO.LIGH.FILL.POUR.WIND.TURN.TALK.ASK .HELP.USE .QUIT"
90 noun$=".NET .FISH.KEY .TEA .CAND.MATC.OIL .HAND.GULL.DOOR.KEEP.BOAT.LAMP.CLOC.POOL"
100 GOSUB 1010:r=1:clock=70:GOSUB 1140
110 t$="Dusk, and the lighthouse is dark. The ferry will be off the reef in 70 minutes. Type HELP if you are stuck.":GOSUB 900:PRINT:GOSUB 820
120 REM A command: a verb, and the first thing named after it
130 PEN #1,2:LOCATE #1,1,1:PRINT #1,room$(r);TAB(22);USING "## min";clock
140 IF clock=0 THEN t$="A horn, a long grinding crash. The boats get everyone off, no thanks to you.":GOTO 770
150 PRINT:PEN 2:LINE INPUT ">",a$:PEN 1:a$=UPPER$(a$)+" ":n=0:v=0
160 WHILE a$>"":i=INSTR(a$," "):w$="."+LEFT$(LEFT$(a$,i-1)+"    ",4):a$=MID$(a$,i+1)
170 IF v=0 THEN v=(INSTR(verb$,w$)+4)\5:IF v=0 THEN v=-((INSTR(way$,w$)+4)\5)
180 IF n=0 AND v>0 THEN n=(INSTR(noun$,w$)+4)\5
190 WEND:IF v=0 THEN t$="Try another word, or HELP.":GOTO 280
200 IF v<0 THEN 300
210 v=ASC(MID$("AABBBCCCDEEFFGGHIIJJKKLMN",v))-64:IF v=1 AND n>0 THEN v=2
220 IF v=1 THEN CLS:GOSUB 820:GOTO 130
230 IF n=0 AND INSTR("BCDFGHIJM",CHR$(64+v))>0 THEN t$="Name something that you can see.":GOTO 280
240 IF n THEN IF at(n)<>-1 AND (at(n)<>r OR dark) THEN t$="You see no "+name$(n)+" here.":GOTO 280
250 t$="That does no good.":ON v-1 GOTO 360,390,440,460,490,530,560,610,640,680,700,720,760
260 REM A deed takes a minute; a slip takes none
270 clock=clock-1
280 GOSUB 900:GOTO 130
290 REM Go
300 i=way(r,(-v-1) MOD 6+1):IF i=0 THEN t$="You cannot go that way.":GOTO 280
310 IF i=6 AND unlocked=0 THEN t$="The door is locked.":GOTO 280
320 GOSUB 1140:r=i:GOSUB 1140:clock=clock-1:CLS:GOSUB 820:GOTO 130
350 REM Examine
360 t$=look$(n):IF n=12 AND at(8)=0 THEN at(8)=r:t$=t$+" Under the seat you find a brass handle.":GOSUB 960
370 GOTO 270
380 REM Take, drop, carry
390 IF n>8 THEN t$="Best leave that where it is.":GOTO 280
400 IF at(n)=-1 THEN t$="You have it already.":GOTO 280
410 IF n=2 AND r=4 AND at(1)<>-1 THEN t$="It slips through your fingers.":GOTO 270
420 IF n=3 AND at(9)=r THEN t$="The gull stabs at your hand.":GOTO 270
430 at(n)=-1:t$="You take the "+name$(n)+".":GOTO 270
440 IF at(n)=-1 THEN at(n)=r:t$="Dropped."
450 GOTO 270
460 t$="":FOR i=1 TO 8:IF at(i)=-1 THEN t$=t$+", "+name$(i)
470 NEXT:IF t$="" THEN t$="Your hands are empty." ELSE t$="You have:"+MID$(t$,2)+"."
475 GOTO 280
480 REM Give
490 IF (n=2 OR n=9) AND at(2)=-1 AND at(9)=r THEN at(2)=0:at(9)=0:t$="The gull gulps the fish and flaps off, leaving the key.":GOSUB 960
500 IF (n=4 OR n=11) AND at(4)=-1 AND r=8 THEN at(4)=0:at(6)=-1:t$="The keeper drinks, and presses his matches on you. 'Oil's below. I left the handle in the boat.'":GOSUB 960
510 GOTO 270
520 REM Unlock
530 IF r=5 AND (n=10 OR n=3) THEN IF at(3)=-1 THEN unlocked=1:t$="The door groans open.":GOSUB 960 ELSE t$="You need the key."
540 GOTO 270
550 REM Light
560 IF at(6)<>-1 THEN t$="You have nothing to light it with.":GOTO 280
570 IF n=5 THEN candle=1:t$="The candle burns steadily.":GOSUB 960:IF dark THEN GOSUB 820
580 IF n=13 THEN IF oil THEN lit=1:GOTO 660 ELSE t$="The wick is bone dry."
590 GOTO 270
600 REM Fill, wind
610 IF r=9 AND (n=13 OR n=7) THEN IF at(7)=-1 THEN at(7)=0:oil=1:t$="The oil glugs into the lamp.":GOSUB 960 ELSE t$="You have no oil."
620 GOTO 270
640 IF r<>9 OR (n<>14 AND n<>8) THEN 270
650 IF at(8)=-1 THEN wound=1 ELSE t$="It has no handle.":GOTO 270
660 IF lit AND wound THEN 740
665 IF lit THEN t$="The lamp roars alight, but a beam that stands still is no warning." ELSE t$="The great lens begins to turn."
670 GOSUB 960:GOTO 270
675 REM Talk, help, use
680 IF r=8 THEN t$="'The light,' he croaks. 'Fill it, light it, wind it. Oh, for some tea.'" ELSE t$="Only the wind answers."
690 GOTO 270
700 t$="N, S, E, W, U and D move you. I also know LOOK, EXAMINE, TAKE, DROP, GIVE, UNLOCK, LIGHT, FILL, WIND, TALK, INVENTORY and QUIT.":GOTO 280
720 t$="Say how. HELP lists my verbs.":GOTO 280
730 REM The end
740 FOR i=-26 TO 26 STEP 2:PLOT 72,324+i\5,2:DRAW 0,324+i:PLOT 104,324+i\5:DRAW 174,324+i:NEXT:FOR i=314 TO 334 STEP 2:PLOT 76,i:DRAWR 24,0:NEXT
750 SOUND 1,716,0,0,2:SOUND 4,568,0,0,2:t$="The beam sweeps out over the reef. Far off, the ferry sounds her horn and turns. She is safe, with"+STR$(clock)+" minutes to spare. Well done!":GOTO 770
760 t$="You row away into the dark."
770 GOSUB 900:z!=TIME+450:WHILE TIME<z!:IF INKEY$>"" THEN z!=TIME+450
780 WEND:PRINT:PEN 2:PRINT "SPACE to play again":WHILE INKEY$<>" ":WEND:RUN
810 REM Describe the place
820 dark=r=7 AND (candle=0 OR (at(5)<>-1 AND at(5)<>r))
830 IF dark THEN t$="It is pitch dark. The steps go back up.":GOTO 900
840 t$=about$(r):GOSUB 900:t$="":FOR i=1 TO 9:IF at(i)=r THEN t$=t$+", "+name$(i)
850 NEXT:IF t$="" THEN RETURN
860 PRINT:t$="You see:"+MID$(t$,2)+"."
890 REM Print t$, breaking it between words
900 WHILE LEN(t$)>27:i=28:WHILE MID$(t$,i,1)<>" ":i=i-1:WEND
910 PRINT LEFT$(t$,i-1):t$=MID$(t$,i+1):WEND:IF t$>"" THEN PRINT t$
920 t$="":RETURN
950 REM A chime
960 SOUND 1,119,12,14,1:SOUND 1,80,40,14,1:RETURN
1000 REM The picture
1010 MODE 1:BORDER 0:INK 0,0:INK 1,26:INK 2,24:INK 3,2
1020 FOR i=1 TO 24:PLOT RND*174,160+RND*238,1:NEXT
1030 SYMBOL 240,0,48,72,135,0,0,0,0:SYMBOL 241,24,24,126,24,24,36,36,0
1040 WINDOW 1,11,22,25:PAPER 3:CLS:PEN 1:PRINT STRING$(33,240):PAPER 0
1050 FOR y=64 TO 120 STEP 2:PLOT y-64+RND*8,y,3:DRAW 230-y+RND*8,y:NEXT
1060 FOR y=122 TO 304 STEP 2:w=38-y\16:PLOT 88-w,y,1+2*((y-122)\38 MOD 2):DRAWR 2*w,0:NEXT
1070 FOR y=0 TO 20 STEP 2:PLOT 68+y,338+y,3:DRAWR 40-2*y,0:NEXT
1080 PLOT 60,306,1:DRAWR 56,0:DRAWR 0,6:DRAWR -56,0:DRAWR 0,-6:PLOT 72,312:DRAWR 0,24:DRAWR 32,0:DRAWR 0,-24
1090 FOR y=122 TO 146 STEP 2:PLOT 82,y,0:DRAWR 12,0:PLOT 84,204+y\3:DRAWR 8,0:NEXT
1100 WINDOW 13,40,3,25:WINDOW #1,13,40,1,2:RETURN
1130 REM You, on the picture: drawn with XOR, so that twice is never
1140 PRINT #2,CHR$(23);CHR$(1);:PLOT -9,0,2:MOVE px(r),py(r):TAG #2:PRINT #2,CHR$(241);:TAGOFF #2:PRINT #2,CHR$(23);CHR$(0);:RETURN
1200 REM Places: name, spot on the picture, exits N S E W U D, words
1210 DATA The jetty,80,78,200020,"Waves slap at the jetty. A path climbs north towards the tower."
1220 DATA The cliff path,80,98,514351,"The path forks: west to a boathouse, east to the rocks, north to the tower. The jetty is south."
1230 DATA The boathouse,34,90,002000,"It smells of tar. The keeper's boat is drawn up here. The path is east."
1240 DATA The rocks,130,90,000200,"The tide has left a deep pool among the weed. The path is west."
1250 DATA The yard,80,120,620002,"The tower's iron door is north, and the path is south. The wind is rising."
1260 DATA The kitchen,80,176,050087,"A round room, still warm from the stove. Steps go up and down. The yard is south."
1270 DATA The cellar,58,112,000060,"Shadows dance on dripping walls. The steps go back up."
1280 DATA The bunk room,80,266,000096,"The keeper lies in his bunk, shaking with fever. The steps go on up, and down."
1290 DATA The lantern,80,332,000008,"Glass all round, and black sea beyond. Here is the great lamp, and the clockwork that turns it. The steps go down."
1300 REM Things: name, place (0 nowhere, -1 carried), a closer look
1310 DATA net,3,A shrimping net with a long pole.
1320 DATA fish,4,"A sprat, and a quick one."
1330 DATA key,5,A big iron key.
1340 DATA tea,6,A mug of it. Hot and very sweet.
1350 DATA candle,6,Half a candle.
1360 DATA matches,0,Dry. That is the main thing.
1370 DATA oil,7,A full can of lamp oil.
1380 DATA handle,0,It would fit a large clock.
1390 DATA gull,5,"It stands on the key, and looks hungry."
1400 DATA door,5,Iron. It has a big keyhole.
1410 DATA keeper,8,He could do with a hot drink.
1420 DATA boat,3,"Old, but sound."
1430 DATA lamp,9,It burns oil.
1440 DATA clockwork,9,It has a square hole for winding.
1450 DATA pool,4,Just the place to use a net.
