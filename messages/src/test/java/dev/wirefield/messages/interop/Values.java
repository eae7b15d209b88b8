package dev.wirefield.messages.interop;

import dev.wirefield.messages.packet.RdmaPacket;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.util.HexFormat;

/** Reads and writes an accessor's fields by name, each as one unsigned number. */
final class Values {
    private Values() {}

    static Class<?> type(String simpleName) throws ClassNotFoundException {
        for (String name : RdmaPacket.class.getModule().getPackages()) {
            Class<?> type = Class.forName(RdmaPacket.class.getModule(), name + "." + simpleName);
            if (type != null) {
                return type;
            }
        }
        throw new ClassNotFoundException(simpleName);
    }

    static boolean isBytes(Object accessor, String field) throws ReflectiveOperationException {
        return !getter(accessor, field).getReturnType().isPrimitive();
    }

    static BigInteger get(Object accessor, String field) throws ReflectiveOperationException {
        Object value = getter(accessor, field).invoke(accessor);
        if (value instanceof Boolean flag) {
            return flag ? BigInteger.ONE : BigInteger.ZERO;
        }
        if (value instanceof Integer number) {
            return BigInteger.valueOf(Integer.toUnsignedLong(number));
        }
        if (value instanceof Long number) {
            return new BigInteger(Long.toUnsignedString(number));
        }
        return new BigInteger(1, value instanceof byte[] bytes ? bytes : bytesOf(value));
    }

    static void set(Object accessor, String field, BigInteger value) throws ReflectiveOperationException {
        Method getter = getter(accessor, field);
        Class<?> type = getter.getReturnType();
        Object argument;
        if (type == boolean.class) {
            argument = value.testBit(0);
        } else if (type == int.class) {
            argument = value.intValue();
        } else if (type == long.class) {
            argument = value.longValue();
        } else if (type == byte[].class) {
            argument = toBytes(value, ((byte[]) getter.invoke(accessor)).length);
        } else {
            argument = wrap(type, toBytes(value, bytesOf(getter.invoke(accessor)).length));
        }
        String name = getter.getName();
        publicType(accessor)
                .getMethod("set" + Character.toUpperCase(name.charAt(0)) + name.substring(1), type)
                .invoke(accessor, argument);
    }

    static Object wrap(Class<?> accessorType, byte[] bytes) throws ReflectiveOperationException {
        return accessorType.getMethod("wrap", byte[].class).invoke(null, (Object) bytes);
    }

    private static byte[] toBytes(BigInteger value, int length) {
        String digits = value.toString(16);
        return HexFormat.of().parseHex("0".repeat(2 * length - digits.length()) + digits);
    }

    private static byte[] bytesOf(Object accessor) throws ReflectiveOperationException {
        return (byte[]) publicType(accessor).getMethod("toByteArray").invoke(accessor);
    }

    private static Method getter(Object accessor, String field) throws NoSuchMethodException {
        Method getter = publicType(accessor).getMethod(field);
        return getter.getReturnType().isEnum() ? publicType(accessor).getMethod(field + "Raw") : getter;
    }

    private static Class<?> publicType(Object accessor) {
        return accessor.getClass().getNestHost();
    }
}
