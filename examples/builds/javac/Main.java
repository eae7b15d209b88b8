import java.util.HexFormat;

class Main {
    public static void main(String[] args) {
        HexFormat hex = HexFormat.ofDelimiter(" ").withUpperCase();
        byte[] bytes = new byte[44];
        System.arraycopy(hex.parseHex("05 05 05 A5"), 0, bytes, 40, 4);

        RequestAccessor request = RequestAccessor.wrap(bytes);
        System.out.println("read " + request.timeout());

        request.setTimeout(33);
        System.out.println("set 33: " + hex.formatHex(bytes, 40, 44));

        request.setTimeout(20);
        try {
            request.setTimeoutExact(33);
        } catch (IllegalArgumentException tooLarge) {
            System.out.println("refused 33: " + hex.formatHex(bytes, 40, 44));
        }
    }
}
