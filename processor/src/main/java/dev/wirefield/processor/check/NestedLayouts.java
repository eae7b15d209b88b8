package dev.wirefield.processor.check;

import dev.wirefield.processor.model.Layout;
import dev.wirefield.processor.model.TypeRef;
import dev.wirefield.processor.model.declared.Site;

/** Gives the checked layout that a getter nests, or rejects the getter. */
interface NestedLayouts {
    Layout get(Site getter, TypeRef type);
}
