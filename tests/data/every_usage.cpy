      * One field of each kind, for a COBOL compiler to fill.
       01  SAMPLE.
           05  TXT              PIC X(6).
           05  UNSIGNED-N       PIC 9(4).
           05  OVER-T           PIC S9(3)V99.
           05  OVER-L           PIC S9(3) SIGN LEADING.
           05  SEP-T            PIC S9(3) SIGN TRAILING SEPARATE.
           05  SEP-L            PIC S9(3) SIGN LEADING SEPARATE.
           05  SCALED           PIC 99PPP.
           05  EDITED           PIC $$,$$9.99CR.
           05  PACKED-N         PIC S9(27)V9(4) COMP-3.
           05  BIN-2            PIC S9(2) COMP.
           05  BIN-4            PIC S9(5)V99 COMP-4.
           05  BIN-8            PIC S9(18) BINARY.
           05  ODD              PIC X(2).
           05  ON-WORD          PIC S9(9) COMP SYNC.
           05  NATIVE-N         PIC S9(9) COMP-5.
           05  SHORT-F          COMP-1.
           05  LONG-F           COMP-2.
           05  DAY-N            PIC 9(8).
           05  DAY-PARTS        REDEFINES DAY-N.
               10  YYYY         PIC 9(4).
               10  FILLER       PIC X(4).
           05  HOW-MANY         PIC 9.
           05  ROW              OCCURS 1 TO 5 DEPENDING ON HOW-MANY.
               10  AMOUNT       PIC S9(3) COMP-3.
