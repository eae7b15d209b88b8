package dev.wirefield.processor.errors;

import dev.wirefield.processor.MessageProcessor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.UnaryOperator;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;

/** The message processor, behind an environment that is not javac's own. */
final class WrappedEnvironment {
    private WrappedEnvironment() {}

    /** As Gradle runs it. */
    static Processor plain() {
        return withFiler(UnaryOperator.identity());
    }

    /** With a compiler that throws {@code failure} when asked for a file. */
    static Processor failing(Exception failure) {
        return withFiler(real -> proxy(Filer.class, (self, method, arguments) -> {
            throw failure;
        }));
    }

    private static Processor withFiler(UnaryOperator<Filer> filer) {
        Processor real = new MessageProcessor();
        return proxy(
                Processor.class,
                (self, method, arguments) -> method.getName().equals("init")
                        ? method.invoke(real, wrap((ProcessingEnvironment) arguments[0], filer))
                        : method.invoke(real, arguments));
    }

    private static ProcessingEnvironment wrap(ProcessingEnvironment real, UnaryOperator<Filer> filer) {
        return proxy(
                ProcessingEnvironment.class,
                (self, method, arguments) -> method.getName().equals("getFiler")
                        ? filer.apply(real.getFiler())
                        : method.invoke(real, arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(
                Proxy.newProxyInstance(WrappedEnvironment.class.getClassLoader(), new Class<?>[] {type}, handler));
    }
}
