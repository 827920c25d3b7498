      * An order, as the order entry program puts it on ORDERS.IN.
       01  ORDERREC.
           05  ORDERNO          PIC S9(7).
           05  CUSTOMER         PIC X(20).
           05  ORDERED          PIC X(10).
           05  STATE            PIC X.
               88  IS-NEW       VALUE 'N'.
               88  IS-HELD      VALUE 'H'.
               88  IS-SHIPPED   VALUE 'S'.
           05  TOTAL            PIC S9(7)V99 COMP-3.
           05  ITEMCOUNT        PIC S9(4) BINARY.
           05  ITEM             OCCURS 3 TIMES.
               10  SKU          PIC X(8).
               10  QTY          PIC S9(9) BINARY.
               10  PRICE        PIC S9(5)V99 COMP-3.
