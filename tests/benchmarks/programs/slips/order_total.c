// @function long(int,int)
long order_total(int price, int quantity) {
    long total = (long)price * quantity;
    if (quantity >= 100) {
        total -= total / 10;
    } else if (quantity >= 12) {
        total -= total / 20;
    }
    return total;
}
