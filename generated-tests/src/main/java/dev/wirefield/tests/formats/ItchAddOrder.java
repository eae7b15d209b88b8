package dev.wirefield.tests.formats;

import dev.wirefield.Code;
import dev.wirefield.Constant;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Scaled;
import dev.wirefield.Text;
import dev.wirefield.Unknown;

/** The ITCH 5.0 message that puts an anonymous order on the book. */
// spotless:off
@Message(size = 36)
@Example(hex = {"41 00 0D 00 02 1F 1A CE D9 F0 00", "00 00 00 00 00 12 D6 87  42  00 00 01 2C",
            "41 43 4D 45 20 20 20 20  00 1C 92 74"},
        values = {"trackingNumber=2", "orderReference=1234567", "side=BUY", "shares=300", "stock=ACME", "price=187.25"})
public interface ItchAddOrder extends ItchHeader {
    @Override @Constant('A') char type();
    /** Names the order in later messages. */
    @Field(offset = 11) long orderReference();
    /** Whether the order buys or sells. */
    @Field(offset = 19, word = 8) Side side();
    /** How many shares. */
    @Field(offset = 20, word = 32) long shares();
    /** The ticker symbol. */
    @Field(offset = 24, length = 8) @Text(charset = "US-ASCII", pad = ' ') String stock();
    /** Dollars a share. The raw value counts hundredths of a cent. */
    @Field(offset = 32, word = 32) @Scaled(divisor = 10_000) double price();

    /** The sides of the book. */
    enum Side { @Code('B') BUY, @Code('S') SELL, @Unknown INVALID }
}
// spotless:on
