package dev.wirefield.examples.builds;

import java.util.List;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** The compilers, each in a process of its own, since a default locale belongs to a whole JVM. */
enum JavaCompiler {
    JAVAC {
        @Override
        Command launch(Command java) {
            return java.with("--module", "jdk.compiler/com.sun.tools.javac.Main");
        }
    },
    ECJ {
        @Override
        Command launch(Command java) {
            return java.with("-jar", ClassPath.jarOf(BatchCompiler.class).toString());
        }
    };

    abstract Command launch(Command java);

    Command command(String... jvmOptions) {
        return launch(Command.jdk("java")
                .with("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
                .with(List.of(jvmOptions)));
    }
}
