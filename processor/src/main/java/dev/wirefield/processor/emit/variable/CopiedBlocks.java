package dev.wirefield.processor.emit.variable;

import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.variable.Part;
import dev.wirefield.processor.model.variable.Term;
import dev.wirefield.processor.model.variable.VariableMessage;

/** Tells the blocks that a builder takes from its source from those that hold only what it fills in. */
public record CopiedBlocks(VariableMessage message) {
    public boolean includes(Part part) {
        return part instanceof Part.Block block && !isFilledIn(block);
    }

    private boolean isFilledIn(Part.Block block) {
        return block.presence().isEmpty()
                && block.fields().stream().allMatch(field -> !field.alias() && isFilledIn(field.name()))
                && block.fields().stream().mapToInt(Field::width).sum() == Byte.SIZE * block.size();
    }

    private boolean isFilledIn(String getter) {
        // Without addresses, a checksum under a pseudo-header stays as it was copied.
        boolean mayStay = message.checksums().stream()
                .anyMatch(checksum -> checksum.field().name().equals(getter)
                        && checksum.protocol().isPresent());
        return (message.isDetermined(getter) && !mayStay)
                || message.memberships().stream()
                        .flatMap(condition -> Term.of(condition).stream())
                        .anyMatch(term ->
                                term.fixesAllBits() && term.operand().name().equals(getter));
    }
}
