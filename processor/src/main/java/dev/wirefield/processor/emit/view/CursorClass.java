package dev.wirefield.processor.emit.view;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.wirefield.processor.api.FieldApi;
import dev.wirefield.processor.emit.JavaTypes;
import dev.wirefield.processor.emit.code.Calls;
import dev.wirefield.processor.emit.code.Docs;
import dev.wirefield.processor.emit.code.Expr;
import dev.wirefield.processor.emit.code.MethodTemplate;
import dev.wirefield.processor.emit.code.Statements;
import dev.wirefield.processor.emit.code.Template;
import dev.wirefield.processor.emit.code.Variables;
import dev.wirefield.processor.emit.codec.Codec;
import dev.wirefield.processor.emit.codec.VarintReads;
import dev.wirefield.processor.emit.storage.EitherPlace;
import dev.wirefield.processor.emit.variable.Endings;
import dev.wirefield.processor.emit.variable.Givens;
import dev.wirefield.processor.emit.variable.Handover;
import dev.wirefield.processor.emit.variable.Scalars;
import dev.wirefield.processor.emit.variable.Unit;
import dev.wirefield.processor.model.Field;
import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.Primitive;
import dev.wirefield.processor.model.variable.Content;
import dev.wirefield.processor.model.variable.Extent;
import dev.wirefield.processor.model.variable.VariableMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The nested class that walks one list. */
record CursorClass(Items items) {
    private static final Optional<String> INDEX = Optional.of("index");

    String name() {
        return unit().scope().name(Variables.capitalized(items.span().name()) + "Cursor", items.part());
    }

    CodeBlock create() {
        return CodeBlock.of("new $L(this)", name());
    }

    void add() {
        Content content = items.span().content();
        TypeName boxed = content.layout()
                .<TypeName>map(layout -> unit().accessorOf(layout.type()))
                .orElse(unit().scope().type(content.type()).box());
        TypeSpec.Builder type = TypeSpec.classBuilder(name())
                .addJavadoc(Docs.of("Walks {@link #" + items.span().name()
                        + "()}. It starts before the first element, and belongs to one thread."))
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .superclass(ParameterizedTypeName.get(
                        ClassName.get("", new ListClasses(unit()).cursor()),
                        content.layout().isPresent() ? unit().scope().type(content.type()) : boxed));

        addNext(type);
        addGetters(type, content);
        addElement(type, boxed);
        addIndex(type);
        unit().type().addType(withCopies(type.build()));
    }

    /** A family's views are allocated in any case, so they share one path. HotSpot removes another's only if it is its own. */
    private void addElement(TypeSpec.Builder type, TypeName boxed) {
        if (members().isEmpty()) {
            type.addMethod(MethodTemplate.of("@Override $1T element() { return get(); }", boxed));
            return;
        }
        type.addField(Object.class, "list", Modifier.PRIVATE)
                .addMethod(MethodTemplate.of(
                        """
                        @Override
                        $1T element() {
                            if (list == null) {
                                list = $2L;
                            }
                            $3L
                        }""",
                        boxed,
                        new Paths(unit()).into(items.span()),
                        Calls.statement("return $L", items.viewOn("list", "current(index, start)", "index", room()))));
    }

    /** With its own copies of the view's fields, a cursor's loop neither loads them again nor keeps the view alive. */
    private TypeSpec withCopies(TypeSpec cursor) {
        CodeBlock.Builder start = Calls.statement("stop = $L", positions().startOf(items.part())).toBuilder();
        TypeSpec.Builder type = cursor.toBuilder();
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(view(), "view")
                .addStatement("super(view)");

        Set<String> inMethods = Statements.wordsOf(
                cursor.methodSpecs().stream().map(MethodSpec::code).collect(CodeBlock.joining("")));
        if (inMethods.contains(Items.INSIDE)) {
            type.addField(int.class, Items.INSIDE, Modifier.PRIVATE, Modifier.FINAL);
            start.addStatement("$L = $L", Items.INSIDE, new States(unit()).inside(items.part()));
        }
        Set<String> atStart = Statements.wordsOf(start.build());
        for (FieldSpec field : unit().instanceFields()) {
            if (field.modifiers().contains(Modifier.VOLATILE) || field.name().equals("offset")) {
                continue;
            }
            if (inMethods.contains(field.name())) {
                type.addField(field.type(), field.name(), Modifier.PRIVATE, Modifier.FINAL);
                constructor.addStatement("$1L = view.$1L", field.name());
            } else if (atStart.contains(field.name())) {
                constructor.addStatement("$1T $2L = view.$2L", field.type(), field.name());
            }
        }
        return type.addMethod(constructor.addCode(start.build()).build()).build();
    }

    private ClassName view() {
        return unit().accessorOf(unit().message().type());
    }

    private void addNext(TypeSpec.Builder type) {
        CodeBlock step = new Faults(unit())
                .catchingOverflow(
                        items.span().extent().until().stream(),
                        Faults.named(items.span().name()),
                        "start",
                        step());
        if (items.span().content().elementSize().isPresent()) {
            type.addMethod(MethodTemplate.of("""
                    @Override
                    public boolean next() {
                        if (stop >= cut) {
                            return false;
                        }
                        $1L
                    }""", step));
            return;
        }
        type.addMethod(
                        MethodTemplate.of(
                                "@Override public boolean next() { return cut == Integer.MAX_VALUE ? step() : stop < cut && stepUpToTheCut(); }"))
                .addMethod(MethodTemplate.of("""
                        private boolean step() {
                            $1L
                        }""", step))
                .addMethod(MethodTemplate.of("""
                        /** The element that the cut runs through counts if any of it can be read. */
                        private boolean stepUpToTheCut() {
                            try {
                                if (!step()) {
                                    return false;
                                }
                            } catch (IndexOutOfBoundsException sizeUnknown) {
                                stepTo($1L);
                            }
                            $2L
                        }""", new States(unit()).unknown(), whetherReadable()));
    }

    /** A view of a message can be had however early it is cut, unless its tag must be read first. */
    private CodeBlock whetherReadable() {
        if (items.span().content().variable().isPresent() && members().isEmpty()) {
            return Calls.statement("return true");
        }
        boolean tagIsEnough = !members().isEmpty()
                && visibleMembers().equals(members())
                && members().stream().allMatch(member -> member.layout().isEmpty());
        return Template.of("""
                try {
                    $L
                    return $L;
                } catch (IndexOutOfBoundsException unreadable) {
                    return false;
                }
                """, findMember("start"), tagIsEnough ? "true" : "stop <= cut || element() != null");
    }

    private void addGetters(TypeSpec.Builder type, Content content) {
        content.number().ifPresent(field -> {
            Codec codec = unit().codec(field);
            type.addMethod(getter(
                    unit().scope().type(field.type()),
                    "get",
                    "the element",
                    codec.decode(bits(field, codec.bitsType(), codec.extendsSign()))));
            codec.subject()
                    .api()
                    .rawGetter()
                    .ifPresent(raw -> type.addMethod(getter(
                            JavaTypes.of(FieldApi.rawType(field)),
                            "getRaw",
                            "the element's bits",
                            bits(
                                            field,
                                            FieldApi.rawType(field),
                                            field.encoding().signed())
                                    .code())));
        });
        content.layout()
                .ifPresent(layout -> type.addMethod(
                        getter(unit().accessorOf(layout.type()), "get", "a view of the element", fixed(layout))));
        content.variable().ifPresent(nested -> {
            Handover handover = new Handover(unit(), nested);
            type.addMethod(getter(
                    handover.viewType(),
                    "get",
                    "a view of the element",
                    items.view("current(index, start)", INDEX, room())));
            addMembers(type);
        });
    }

    private Expr bits(Field field, Primitive type, boolean signed) {
        if (items.span().content() instanceof Content.Varint varint) {
            return new VarintReads(unit().scope(), varint, Items.STORAGE)
                    .value("current(index, start)", "stop - start")
                    .cast(type);
        }
        EitherPlace place = EitherPlace.at(unit().scope(), "current(index, start)");
        boolean swapped = items.span().content() instanceof Content.Scalar scalar && scalar.swapped();
        return new Scalars(unit().scope(), positions().little(swapped))
                .read(place, field, type, signed, CodeBlock.builder());
    }

    private CodeBlock fixed(Layout layout) {
        return new Extracts(unit()).fixed(layout, "current(index, start)");
    }

    /** A pair of methods for each member. Their calls have one target each, so the JIT compiler can do without the view. */
    private void addMembers(TypeSpec.Builder type) {
        List<VariableMessage> leaves = visibleMembers();
        if (leaves.isEmpty()) {
            return;
        }
        Variables names = new Variables(unit().scope());
        for (VariableMessage leaf : leaves) {
            boolean shared = leaves.stream()
                            .filter(other -> other.name().equals(leaf.name()))
                            .count()
                    > 1;
            int place = members().stream().map(VariableMessage::type).toList().indexOf(leaf.type());
            String test = names.fresh(
                    "is" + Variables.capitalized(shared ? leaf.type().flatName() : leaf.name()));
            type.addMethod(getter(
                    TypeName.BOOLEAN,
                    test,
                    "whether the element is a " + Docs.code(leaf.name()),
                    CodeBlock.of("current(index, member) == $L", place)));
            type.addMethod(getter(
                    unit().accessorOf(leaf.type()),
                    "as" + test.substring(2),
                    "a view of the element, or throws {@link IllegalArgumentException} if it is no "
                            + Docs.code(leaf.name()),
                    leaf.layout().map(this::fixed).orElseGet(() -> items.viewAs(leaf.type(), "start", INDEX, room())),
                    Calls.onlyIf(
                            CodeBlock.of("member != $L", place),
                            Calls.statement(
                                    "throw $L(path, ordinal, origin, $S, current(index, index), start, $S)",
                                    notA(),
                                    items.span().name(),
                                    leaf.name()))));
        }
        type.addField(FieldSpec.builder(int.class, "member", Modifier.PRIVATE)
                .initializer("-1")
                .build());
    }

    private String notA() {
        return unit().scope()
                .defineError(
                        """
                static RuntimeException notA(Object path, int ordinal, int origin, String list, int index, int start, String wanted) {
                    return $1L;
                }""",
                        new Faults(unit())
                                .malformed(
                                        Template.of("\".\" + list + \"[\" + index + \"]\""),
                                        "start",
                                        CodeBlock.of("$S + wanted", "is no ")));
    }

    private CodeBlock findMember(String at) {
        return visibleMembers().isEmpty()
                ? CodeBlock.of("")
                : Calls.statement(
                        "member = $T.$$member(bytes, buffer, $L, $L, $L$L)",
                        unit().accessorOf(items.span().content().variable().orElseThrow()),
                        at,
                        room(),
                        Items.INSIDE,
                        Givens.after(positions().givensOf(items.part())));
    }

    private List<VariableMessage> members() {
        return items.span()
                .content()
                .variable()
                .map(unit().protocol()::get)
                .filter(VariableMessage::isFamily)
                .map(unit().protocol()::leavesOf)
                .orElse(List.of());
    }

    private List<VariableMessage> visibleMembers() {
        return members().stream()
                .filter(leaf ->
                        leaf.type().isVisibleFrom(unit().message().type().packageName()))
                .toList();
    }

    private CodeBlock step() {
        Extent extent = items.span().extent();
        Faults faults = new Faults(unit());
        String end = unit().endOf(items.part());
        List<CodeBlock> givens = positions().givensOf(items.part());
        Statements step = new Statements();
        List<CodeBlock> over = new ArrayList<>();
        if (extent.count().isPresent()) {
            CodeBlock leftOver = Calls.onlyIf(
                    CodeBlock.of("stop < $L", end),
                    faults.throwMalformed(
                            Faults.named(items.span().name()),
                            "stop",
                            CodeBlock.of("$S + (index + 1) + $S", "has bytes left after its ", " elements")));
            step.guard(
                    CodeBlock.of("index + 1 == $L", positions().countOf(items.part())),
                    (extent.isBounded() ? leftOver : CodeBlock.of(""))
                            .toBuilder().addStatement("return false").build());
        } else if (extent.isBounded()) {
            over.add(CodeBlock.of("stop >= $L", end));
        } else {
            unit().presenceOf(items.part()).ifPresent(flag -> over.add(CodeBlock.of("!$L", flag)));
        }
        if (extent.terminator().isPresent()) {
            over.add(Template.of(
                    extent.isBounded() ? "$2L" : over.isEmpty() ? "stop < $1L && $2L" : "(stop < $1L && $2L)",
                    end,
                    items.isTerminator("stop")));
        }
        extent.until()
                .ifPresent(until -> over.add(CodeBlock.of(
                        over.isEmpty() ? "index >= 0 && $L" : "(index >= 0 && $L)",
                        new Endings(unit(), items.span()).isLast(Items.STORAGE, "start", "stop", givens))));
        if (!over.isEmpty()) {
            step.guard(CodeBlock.join(over, "$W|| "), Calls.statement("return false"));
        }
        boolean nested = items.span().content().variable().isPresent();
        step.line(
                "int size = $L",
                items.size("stop", room(), nested ? Items.INSIDE : "", givens).code());
        CodeBlock name = elementName("(index + 1)");
        CodeBlock explanation = items.explanation(name, "stop", Optional.of("index + 1"), room());
        if (nested) {
            // The view throws first, unless the bytes have changed since they were measured.
            step.guard(
                    CodeBlock.of("size == -1 || size > $L - stop", room()),
                    explanation.toBuilder()
                            .add(faults.throwMalformed(
                                    Faults.named(items.span().name()), "stop", CodeBlock.of("$S", "is malformed")))
                            .build());
        } else {
            step.guard(CodeBlock.of("size == -1"), explanation);
            step.guard(
                    CodeBlock.of("size > $L - stop", room()),
                    faults.throwNoRoom(name, "stop", "size", room(), new States(unit()).isStated(items.part())));
        }
        step.add(findMember("stop"));
        step.line("stepTo(stop + size)");
        step.line("return $L", items.span().content().elementSize().isPresent() ? "stop <= cut" : "true");
        return step.build();
    }

    /** Elements of one size are found by arithmetic, and others by a table that the view keeps. */
    private void addIndex(TypeSpec.Builder type) {
        int part = items.part();
        OptionalInt each = items.span().content().elementSize();
        if (each.isPresent() && !items.span().extent().isMarked()) {
            CodeBlock fit = Template.of(
                    "(Math.min($1L, cut) - Math.min($2L, cut))$3L",
                    unit().endOf(part),
                    positions().startOf(part),
                    each.getAsInt() == 1 ? "" : " / " + each.getAsInt());
            type.addMethod(MethodTemplate.of(
                            "@Override int countGood($1T view) { return $2L; }",
                            view(),
                            items.span().extent().count().isPresent()
                                    ? Template.of(
                                            "(int) Math.min($L, $L)",
                                            positions().countOf(part),
                                            fit)
                                    : fit))
                    .addMethod(MethodTemplate.of(
                            "@Override int startOf($1T view, int element) { return $2L + element * $3L; }",
                            view(),
                            positions().startOf(part),
                            each.getAsInt()));
            return;
        }
        String starts = unit().names().of("", items.span().name(), "Starts");
        unit().addField(ArrayTypeName.of(int.class), starts, Modifier.VOLATILE);
        type.addMethod(MethodTemplate.of("""
                @Override
                int countGood($4T view) {
                    if (view.$1L == null) {
                        view.$1L = $2L(new $3L(view));
                    }
                    return view.$1L.length - 1;
                }""", starts, new ListClasses(unit()).findStarts(), name(), view()))
                .addMethod(MethodTemplate.of(
                        "@Override int startOf($2T view, int element) { return view.$1L[element]; }", starts, view()));
    }

    private CodeBlock elementName(String index) {
        return CodeBlock.of("$S + $L + $S", "." + items.span().name() + "[", index, "]");
    }

    private static MethodSpec getter(TypeName returns, String name, String what, CodeBlock value) {
        return getter(returns, name, what, value, CodeBlock.of(""));
    }

    private static MethodSpec getter(TypeName returns, String name, String what, CodeBlock value, CodeBlock guard) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(Docs.of("Returns " + what + "."))
                .addModifiers(Modifier.PUBLIC)
                .returns(returns)
                .addCode(guard)
                .addStatement("return $L", value)
                .build();
    }

    private String room() {
        return positions().roomOf(items.part());
    }

    private Unit unit() {
        return items.unit();
    }

    private Positions positions() {
        return new Positions(unit());
    }
}
