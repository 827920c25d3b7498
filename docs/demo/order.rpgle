**FREE
// An order, as the order entry program puts it on ORDERS.IN.
dcl-ds ORDERREC qualified;
  ORDERNO    zoned(7);
  CUSTOMER   char(20);
  ORDERED    date(*ISO);
  STATE      char(1);            // N new, H held, S shipped
  TOTAL      packed(9:2);
  ITEMCOUNT  int(5);
  dcl-ds ITEM dim(3);
    SKU      char(8);
    QTY      int(10);
    PRICE    packed(7:2);
  end-ds;
end-ds;
