import dev.wirefield.*;

class Together {
    @Message interface First { @Field(offset = -1) int a(); }
    //! [wirefield:offset] ...

    @Message interface Sound { @Field(offset = 0) int a(); }

    // Waits a round for its constant, which an early error would deny it.
    @Message interface Later { @Field(offset = 0) Sound head(); @Field(offset = Together_SoundAccessor.SIZE) int a(); }

    @Message interface LaterAndWrong { @Field(offset = -Together_SoundAccessor.SIZE) int a(); }
    //! [wirefield:offset] a() has offset = -4. ...

    Together_LaterAccessor later = Together_LaterAccessor.allocate().setA(1);

    int read(Together_SoundAccessor sound) {
        return Together_SoundFields.a(sound.toByteArray(), 0);
    }
}
