package dev.wirefield.processor.property.variable;

import dev.wirefield.processor.property.Dice;
import dev.wirefield.processor.testing.Calls;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hands a sample to a builder as a user would: without its lengths, and now and then without its tags. */
record Feeder(ClassLoader loader, Dice dice, boolean wild) {
    /** A builder or, for a fixed message outside a family, an accessor. */
    Object feed(Sample sample, boolean withGivens) {
        Declaration type = sample.type;
        Object builder = type.isFixed() && type.family == null
                ? Calls.call(type.generated(loader, "Accessor"), "allocate")
                : Calls.create(type.generated(loader, "Builder"));
        if (withGivens) {
            sample.givens.forEach(
                    (given, raw) -> Calls.call(builder, "set" + given.property(), given.scalar.value(raw)));
        }
        Set<Item> left = new HashSet<>(sample.filled);
        type.line().stream().filter(member -> member.fillsTag).forEach(member -> left.add(member.family.tag));
        Set<Item> statesTags = new HashSet<>();
        for (Item item : type.items()) {
            if (sample.present(item) && !wild && !(item.message != null && item.list) && dice.chance(60)) {
                left.addAll(item.tags);
                statesTags.add(item);
            }
        }
        for (Item item : type.items()) {
            if (sample.present(item)
                    && !left.contains(item)
                    && item.constant == null
                    && item.checksum == null
                    && (!wild || Calls.has(builder, "set" + item.property()))) {
                set(builder, item, sample.values.get(item), statesTags.contains(item) || dice.chance(20));
            }
        }
        return builder;
    }

    private void set(Object builder, Item item, Object value, boolean withGivens) {
        if (!(value instanceof List<?> elements)) {
            Calls.call(builder, "set" + item.property(), argument(builder, item, value, withGivens));
            return;
        }
        if (item.list) {
            Calls.call(builder, "set" + item.property(), List.of());
        }
        for (int i = 0; i < elements.size(); i++) {
            Object element = argument(builder, item, elements.get(i), withGivens);
            if (item.list) {
                Calls.call(builder, "add" + item.property(), element);
            } else {
                Calls.call(builder, "set" + item.property(), i, element);
            }
        }
    }

    private Object argument(Object holder, Item item, Object value, boolean withGivens) {
        if (value instanceof Sample nested) {
            Object fed = feed(nested, withGivens);
            // An accessor takes only accessors.
            return Calls.has(fed, "build") && !Calls.has(holder, "build") ? Calls.call(fed, "build") : fed;
        }
        return value instanceof Long raw ? item.scalar.value(raw) : value;
    }
}
