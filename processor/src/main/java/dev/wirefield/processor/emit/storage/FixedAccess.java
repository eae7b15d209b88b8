package dev.wirefield.processor.emit.storage;

import com.palantir.javapoet.CodeBlock;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.Shifts;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.plan.Access;
import dev.wirefield.processor.plan.FixedPlan;
import dev.wirefield.processor.plan.Slice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads and writes a scalar's bits by its {@link FixedPlan}. */
final class FixedAccess {
    private FixedAccess() {}

    static Expr read(Place message, Field field, Primitive type, boolean signed, CodeBlock.Builder statements) {
        Place place = message.atElement(field, statements);
        SortedMap<Integer, Expr> terms = new TreeMap<>(Comparator.reverseOrder());
        List<Access> accesses = planOf(place, field).reads();
        for (int i = 0; i < accesses.size(); i++) {
            Access access = accesses.get(i);
            Expr word = place.load(access.window());
            if (access.slices().size() > 1) {
                word = word.named(accesses.size() == 1 ? "word" : "word" + i, statements);
            }
            for (Slice slice : access.slices()) {
                boolean holdsSign = signed && slice.valueShift() + slice.width() == field.width();
                terms.put(slice.valueShift(), Shifts.extract(word, slice, holdsSign, type));
            }
        }
        return Expr.or(List.copyOf(terms.values()));
    }

    static void write(Place message, Field field, Expr value, CodeBlock.Builder statements) {
        Place place = message.atElement(field, statements);
        for (Access access : planOf(place, field).writes()) {
            List<Expr> terms = new ArrayList<>();
            if (!access.fillsWindow()) {
                terms.add(place.load(access.window()).without(access.mask()));
            }
            access.slices().forEach(slice -> terms.add(Shifts.deposit(value, slice, access.window())));
            statements.add(place.store(access.window(), Expr.or(terms)));
        }
    }

    static int usesOfValue(Place place, Field field) {
        return planOf(place, field).writes().stream()
                .mapToInt(access -> access.slices().size())
                .sum();
    }

    static boolean startsAtOffset(Place place, Field field, boolean writing) {
        List<Access> accesses =
                writing ? planOf(place, field).writes() : planOf(place, field).reads();
        return accesses.get(0).window().offset() == 0;
    }

    private static FixedPlan planOf(Place place, Field field) {
        return new FixedPlan(field, place.scope().layout());
    }
}
