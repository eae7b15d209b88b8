package dev.wirefield.processor.emit.codec;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Scope;
import java.util.HexFormat;

/** Prints bits for people. */
public final class Printing {
    private Printing() {}

    /** The low {@code width} bits in hex, with as many digits as that width can need. */
    public static CodeBlock hex(Scope scope, Expr bits, int width) {
        String helper = scope.helper(
                "toHex",
                method -> method.returns(String.class)
                        .addParameter(long.class, "bits")
                        .addParameter(int.class, "width")
                        .addStatement("long low = bits & (-1L >>> (64 - width))")
                        .addStatement("return $S + $T.of().toHexDigits(low, (width + 3) / 4)", "0x", HexFormat.class));
        return CodeBlock.of("$L($L, $L)", helper, bits.code(), width);
    }
}
