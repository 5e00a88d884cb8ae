10 n=1
20 w=14:DIM a(15,15),b(15,15)
30 FOR r=1 TO n
40 s=11:FOR y=1 TO w:FOR x=1 TO w:s=s*13+7:s=s-INT(s/101)*101:a(x,y)=-(s<40):NEXT x,y
50 FOR g=1 TO 6
60 FOR y=1 TO w:FOR x=1 TO w
70 c=a(x-1,y-1)+a(x,y-1)+a(x+1,y-1)+a(x-1,y)+a(x+1,y)+a(x-1,y+1)+a(x,y+1)+a(x+1,y+1)
80 IF c=3 OR (c=2 AND a(x,y)=1) THEN b(x,y)=1 ELSE b(x,y)=0
90 NEXT x,y
100 t=0:FOR y=1 TO w:FOR x=1 TO w:a(x,y)=b(x,y):t=t+a(x,y)*(x+y):NEXT x,y
110 NEXT g
120 NEXT r
130 PRINT "RESULT";t
140 END
