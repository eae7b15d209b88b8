package dev.wirefield.tests.formats;

import dev.wirefield.Code;
import dev.wirefield.Constant;
import dev.wirefield.Endian;
import dev.wirefield.Example;
import dev.wirefield.Field;
import dev.wirefield.Message;
import dev.wirefield.Scaled;
import dev.wirefield.Signed;
import dev.wirefield.Unknown;

/** A RISC-V conditional branch, the B-type instruction format. */
// spotless:off
@Message(size = 4, order = Endian.LITTLE)
@Example(hex = "E3 1E B5 FE", values = {"condition=BNE", "rs1=10", "rs2=11", "displacement=-4"})
@Example(hex = "E3 15 B5 2A", values = "displacement=2730")
public interface RiscVBranch {
    /** Bytes from this instruction to the target: imm[12], imm[11], imm[10:5] and imm[4:1]. */
    @Field(offset = 0, bits = "31, 7, 30:25, 11:8") @Signed @Scaled(factor = 2) int displacement();
    /** The register on the right of the comparison. */
    @Field(offset = 0, bits = "24:20") int rs2();
    /** The register on the left of the comparison. */
    @Field(offset = 0, bits = "19:15") int rs1();
    /** The comparison, funct3. */
    @Field(offset = 0, bits = "14:12") Condition condition();
    /** Says that this is a branch. */
    @Field(offset = 0, bits = "6:0") @Constant(0b1100011) int opcode();

    /** The comparisons, by mnemonic. */
    enum Condition {
        @Code(0) BEQ, @Code(1) BNE, @Code(4) BLT, @Code(5) BGE, @Code(6) BLTU, @Code(7) BGEU, @Unknown RESERVED
    }
}
// spotless:on
