package dev.wirefield.benchmarks.protocols;

/** An {@link Order} through Wirefield. */
record OrderCodec(Bytes bytes) implements Corpus.Reader, Corpus.Writer<OrderValues> {
    @Override
    public long read(int at, int length) {
        OrderAccessor order = wrap(at);
        return order.id()
                + order.time()
                + order.price()
                + order.quantity()
                + order.instrument()
                + order.account()
                + order.venue()
                + order.capacity()
                + (order.buys() ? 1 : 0)
                + (order.hidden() ? 1 : 0);
    }

    @Override
    public int write(OrderValues order, int at) {
        wrap(at).setAll(order);
        return OrderAccessor.SIZE;
    }

    private OrderAccessor wrap(int at) {
        return bytes.array != null ? OrderAccessor.wrap(bytes.array, at) : OrderAccessor.wrap(bytes.littleEndian, at);
    }
}
