import dev.wirefield.Field;
import dev.wirefield.Message;

@Message
interface Request {
    @Field(offset = 40, bits = "7:3") int timeout();
}
