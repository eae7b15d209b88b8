import dev.wirefield.*;

class Strays {
    @Example(hex = "00")
    //! [wirefield:misplaced] Forgot has @Example, which means nothing there. Move it to a @Message interface, or make Forgot one.
    @Example(hex = "01")
    interface Forgot { @Field(offset = 0) byte a(); }

    @Reserved(offset = 0, length = 1)
    //! [wirefield:misplaced] Bean has @Reserved, ...
    abstract static class Bean {
        @Code(1)
        //! [wirefield:misplaced] READ has @Code, which is for the constants of an enum. Remove it.
        static final int READ = 1;

        @Field(offset = 0) abstract int a();
        //! [wirefield:getter] a() has a Wirefield annotation, ...
    }

    enum Kind {
        @Code(0) A;

        @Unknown static final Kind OTHER = A;
        //! [wirefield:misplaced] OTHER has @Unknown, ...
    }

    record Plain(@Field(offset = 0) int a) {}
    //! [wirefield:getter] a() has a Wirefield annotation, ...

    // A layout of another compilation may extend this.
    @Reserved(offset = 4, length = 1)
    interface Shared { @Field(offset = 0) int a(); }
}
