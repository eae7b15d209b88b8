package dev.wirefield.messages.packet;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** Lists a packet's headers through its public methods. */
public final class Headers {
    private static final List<Method> ACCESSORS = Arrays.stream(RdmaPacket.class.getMethods())
            .filter(method -> method.getReturnType() == Optional.class && method.getParameterCount() == 0)
            .toList();

    private Headers() {}

    /** Returns each header's accessor by its layout's name, in the order of their offsets. */
    public static Map<String, Object> views(RdmaPacket packet) {
        List<Object> views = new ArrayList<>(List.of(packet.bth()));
        for (Method method : ACCESSORS) {
            try {
                ((Optional<?>) method.invoke(packet)).ifPresent(view -> {
                    assertEquals(
                            layoutOf(view).getSimpleName().toLowerCase(Locale.ROOT),
                            method.getName().toLowerCase(Locale.ROOT));
                    views.add(view);
                });
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(method.getName(), e);
            }
        }
        views.sort(Comparator.comparing((Object view) -> offsetOf(packet, view))
                .thenComparing(view -> layoutOf(view).getSimpleName()));
        Map<String, Object> byName = new LinkedHashMap<>();
        views.forEach(view -> byName.put(layoutOf(view).getSimpleName(), view));
        return byName;
    }

    /** Returns text such as {@code Lrh@0,Bth@8}. */
    public static String places(RdmaPacket packet) {
        StringJoiner places = new StringJoiner(",");
        views(packet).forEach((name, view) -> places.add(name + "@" + offsetOf(packet, view)));
        return places.toString();
    }

    private static int offsetOf(RdmaPacket packet, Object view) {
        return packet.offsetOf(layoutOf(view)).orElseThrow();
    }

    private static Class<?> layoutOf(Object view) {
        Class<?> type = view.getClass();
        while (type.getInterfaces().length == 0) {
            type = type.getSuperclass();
        }
        return type.getInterfaces()[0];
    }
}
