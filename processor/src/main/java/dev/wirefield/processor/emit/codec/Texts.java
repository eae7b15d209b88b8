package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Literals;
import dev.wirefield.processor.emit.code.Scope;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.model.Kind;
import dev.wirefield.processor.model.variable.Content;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Turns text into bytes and back. {@code label} is how errors name the field. */
public record Texts(Scope scope, String label, String charset, char padCharacter) {
    public Texts(Scope scope, String label, Kind.Text kind) {
        this(scope, label, kind.charset(), kind.padCharacter());
    }

    public Texts(Scope scope, String label, Content.Text kind) {
        this(scope, label, kind.charset(), kind.padCharacter());
    }

    private static final Set<String> STANDARD = Set.of("US-ASCII", "ISO-8859-1", "UTF-8", "UTF-16BE", "UTF-16LE");

    /** Whether every Java runtime has the charset. */
    public boolean isStandard() {
        return STANDARD.contains(charset);
    }

    /** The text in an array, less any pad. */
    public CodeBlock decode(Object array, OptionalInt pad) {
        if (pad.isEmpty()) {
            return CodeBlock.of("new $T($L, $L)", String.class, array, charsetCode());
        }
        if (Kind.Text.isWide(charset)) {
            return CodeBlock.of(
                    "$L(new $T($L, $L), (char) $L)",
                    withoutWidePad(),
                    String.class,
                    array,
                    charsetCode(),
                    Literals.hex(padCharacter, false));
        }
        return pad.getAsInt() == 0
                ? CodeBlock.of("$L($L, $L)", untilNul(), array, charsetCode())
                : CodeBlock.of(
                        "$L($L, $L, (byte) $L)", trimmed(), array, charsetCode(), Literals.hex(pad.getAsInt(), false));
    }

    /** Whether ASCII text is its own bytes, for all that can be known at compile time. */
    public boolean extendsAscii() {
        return isStandard() && !Kind.Text.isWide(charset);
    }

    /** Takes a string. */
    public String isAscii() {
        return scope.define("""
                static boolean isAscii(String text) {
                    int bits = 0;
                    for (int index = 0; index < text.length(); index++) {
                        bits |= text.charAt(index);
                    }
                    return bits >>> 7 == 0;
                }""");
    }

    /** Takes such a string and an array with room for it. */
    public String putAscii() {
        return scope.helper(
                "putAscii",
                method -> method.addJavadoc(
                                Docs.of(
                                        "This {@code getBytes} is deprecated for dropping each character's high byte, which ASCII lacks."))
                        .addAnnotations(JavaTypes.suppressing(List.of("deprecation")))
                        .addParameter(String.class, "text")
                        .addParameter(JavaTypes.BYTE_ARRAY, "target")
                        .addStatement("text.getBytes(0, text.length(), target, 0)"));
    }

    /** The text's bytes. Unlike {@code getBytes}, it refuses what it would have to replace. */
    public CodeBlock encode(CodeBlock value) {
        return CodeBlock.of("$L($S, $L, $L)", scope.define("""
                static byte[] bytesOfText(String field, String value, Charset charset) {
                    $1L
                    return value.getBytes(charset);
                }""", refuseUnencodable()), label, value, charsetCode());
    }

    private static CodeBlock refuseUnencodable() {
        return Template.of("""
                if (!charset.newEncoder().canEncode(value)) {
                    throw new IllegalArgumentException(
                            field + " cannot hold this text: it has a character that is not in " + charset);
                }
                """);
    }

    /** The same for a field with so much room, not yet padded. */
    public CodeBlock encode(CodeBlock value, Object room) {
        String helper = scope.home()
                .define(
                        """
                        static byte[] $$encodeText(String field, String value, Charset charset, int room) {
                            $2L
                            byte[] text = value.getBytes(charset);
                            $1L
                            return text;
                        }""",
                        checkLength(scope.home(), CodeBlock.of("field"), "text.length", "room"),
                        refuseUnencodable());
        CodeBlock text = CodeBlock.of("$L($S, $L, $L, $L)", scope.inHome(helper), label, value, charsetCode(), room);
        byte[] pad = String.valueOf(padCharacter)
                .getBytes(charset.equals("UTF-16LE") ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE);
        return pad[0] == pad[1]
                ? text
                : CodeBlock.of(
                        "$L($L, $L, $L, $L)",
                        scope.define("""
                                static byte[] padByPairs(byte[] text, int room, int first, int second) {
                                    byte[] padded = Arrays.copyOf(text, room);
                                    for (int at = text.length; at < room; at++) {
                                        padded[at] = (byte) (at % 2 == 0 ? first : second);
                                    }
                                    return padded;
                                }"""),
                        text,
                        room,
                        Literals.hex(pad[0] & 0xFF, false),
                        Literals.hex(pad[1] & 0xFF, false));
    }

    private String withoutWidePad() {
        return scope.define("""
                /** NUL ends the text, and any other pad is trimmed from its end. */
                static String withoutPad(String text, char pad) {
                    int end = pad == 0 && text.indexOf(0) >= 0 ? text.indexOf(0) : text.length();
                    while (end > 0 && text.charAt(end - 1) == pad) {
                        end--;
                    }
                    return text.substring(0, end);
                }""");
    }

    public static CodeBlock checkLength(Scope scope, CodeBlock label, Object length, Object room) {
        String helper = scope.home().define("""
                static void $$checkLength(String field, int length, int room) {
                    if (length > room) {
                        throw new IllegalArgumentException(field + " cannot hold " + length + " bytes: it has room for " + room);
                    }
                }""");
        return Calls.statement("$L($L, $L, $L)", scope.inHome(helper), label, length, room);
    }

    /** A runtime that lacks the charset fails only where it is needed, never in a class's initializer. */
    public CodeBlock charsetCode() {
        String name = charset.toUpperCase(Locale.ROOT).replaceAll("\\W", "_");
        if (isStandard()) {
            return CodeBlock.of("$T.$L", StandardCharsets.class, name);
        }
        String constant = scope.home()
                .constant(
                        ParameterizedTypeName.get(Optional.class, Charset.class),
                        "CHARSET_" + name,
                        () -> Template.of(
                                "Optional.of($S).filter(Charset::isSupported).map(Charset::forName)", charset));
        String helper = scope.home()
                .define(
                        """
                        static Charset $1L(String field) {
                            return $2L.orElseThrow(() -> new UnsupportedOperationException(field
                                    + $3S));
                        }""",
                        "$charset" + name,
                        constant,
                        " needs the charset " + charset + ", which this runtime lacks: add the module jdk.charsets");
        return CodeBlock.of("$L($S)", scope.inHome(helper), label);
    }

    private String untilNul() {
        return scope.define("""
                static String textUntilNul(byte[] bytes, Charset charset) {
                    int end = 0;
                    while (end < bytes.length && bytes[end] != 0) {
                        end++;
                    }
                    return new String(bytes, 0, end, charset);
                }""");
    }

    private String trimmed() {
        return scope.define("""
                static String textWithoutPad(byte[] bytes, Charset charset, byte pad) {
                    int end = bytes.length;
                    while (end > 0 && bytes[end - 1] == pad) {
                        end--;
                    }
                    return new String(bytes, 0, end, charset);
                }""");
    }
}
