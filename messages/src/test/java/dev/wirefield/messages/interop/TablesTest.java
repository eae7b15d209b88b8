package dev.wirefield.messages.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.wirefield.messages.packet.Carrier;
import dev.wirefield.messages.packet.Headers;
import dev.wirefield.messages.packet.RdmaPacket;
import dev.wirefield.messages.transport.Opcode;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

@Tag("interop")
class TablesTest {
    @TestFactory
    Stream<DynamicTest> everyBitOfEveryFieldIsWhereTheTableHasIt() {
        Map<String, List<Map<String, String>>> layouts = Reference.rowsBy("message", "layouts.tsv");
        assertEquals(49, layouts.size());
        return layouts.entrySet().stream()
                .map(layout ->
                        DynamicTest.dynamicTest(layout.getKey(), () -> check(layout.getKey(), layout.getValue())));
    }

    @Test
    void everyOpcodeHasItsNameAndItsHeaders() throws ReflectiveOperationException {
        List<Map<String, String>> opcodes = Reference.rows("opcodes.tsv");
        assertEquals(84, opcodes.size());
        assertEquals(84 + 1, Opcode.values().length);
        for (Map<String, String> row : opcodes) {
            RdmaPacket packet = Carrier.NATIVE.parse(Carrier.NATIVE.packet(Integer.decode(row.get("opcode")), 64));
            StringBuilder places = new StringBuilder("Lrh@0,Bth@8");
            int offset = 20;
            for (String header : Pattern.compile("\\w+")
                    .matcher(row.get("headers_after_bth"))
                    .results()
                    .map(MatchResult::group)
                    .toList()) {
                places.append(',').append(header).append('@').append(offset);
                offset += sizeOf(header);
            }

            assertEquals(row.get("name"), packet.bth().opcode().name());
            assertEquals(places.toString(), Headers.places(packet), row.get("name"));
            assertEquals(20 + 64 - offset, packet.payload().remaining(), row.get("name"));
        }
    }

    private static void check(String message, List<Map<String, String>> rows) throws ReflectiveOperationException {
        Map<String, TableField> fields = TableField.of(rows);
        Class<?> layout = Values.type(message);
        int size = sizeOf(message);
        assertEquals(Integer.parseInt(rows.get(0).get("message_size")), size);
        assertEquals(
                fields.keySet(),
                Arrays.stream(layout.getMethods()).map(Method::getName).collect(Collectors.toSet()));

        for (TableField field : fields.values()) {
            String type = layout.getMethod(field.name()).getReturnType().getSimpleName();
            assertTrue(type.matches(javaTypes(field)), field.name() + " is " + type);
            for (int bit = 0; bit < field.bits().size(); bit++) {
                BitSet one = new BitSet();
                one.set(field.bits().get(bit));
                Object accessor =
                        Values.wrap(Values.type(message + "Accessor"), Arrays.copyOf(one.toByteArray(), size));
                assertEquals(BigInteger.ZERO.setBit(bit), Values.get(accessor, field.name()), field.name());
            }
            byte[] ones = new byte[size];
            Arrays.fill(ones, (byte) -1);
            Object accessor = Values.wrap(Values.type(message + "Accessor"), ones);
            assertEquals(field.bits().size(), Values.get(accessor, field.name()).bitCount(), field.name());
        }
    }

    private static String javaTypes(TableField field) {
        int width = field.bits().size();
        return switch (field.kind()) {
            case "bool" -> "boolean";
            case "bytes" -> "byte\\[]";
            case "uint" -> width < 32 ? "int" : width == 32 ? "int|long" : "long";
            default -> field.kind().replaceAll(".*:", "");
        };
    }

    private static int sizeOf(String message) throws ReflectiveOperationException {
        return Values.type(message + "Accessor").getField("SIZE").getInt(null);
    }
}
