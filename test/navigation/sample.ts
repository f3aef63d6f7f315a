// One module that uses every kind of name and every layout, and real LLVM to judge edits to it.
import { execFileSync } from "node:child_process";
import { llvmTool } from "../support/tools";

export const SAMPLE = String.raw`source_filename = "scale.cu"
target triple = "nvptx64-nvidia-cuda"

%pair = type { i32, float }
%"odd type" = type <{ i8, [2 x %pair] }>

$scale = comdat any

@tile = internal addrspace(3) global [4 x %pair] undef, align 4
@text = constant [12 x i8] c"@tile ; %pad", comdat($scale)
@jump = global ptr blockaddress(@numbers, %3)
@resume = global ptr blockaddress(@scale, %done)
@0 = global ptr addrspacecast (ptr addrspace(3) @tile to ptr)
@1 = global [2 x ptr] [ptr @0, ptr getelementptr inbounds (i8, ptr @1, i64 8)]

define ptx_kernel void @scale(ptr addrspace(1) %out, ptr byval(%"odd type") %in, i32 %n) #0 comdat !dbg !4 {
entry:
  %tid = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    #dbg_value(i32 %tid, !7, !DIExpression(), !6)
  %pair = load %pair, ptr %in, align 4, !dbg !6
  %first = extractvalue %pair %pair, 0
  %"is inside" = icmp slt i32 %tid, %n ; %tid in a comment
  br i1 %"is inside", label %work, label %done

work:                                             ; preds = %entry
  %sum = call i32 @numbers(i32 %first, i32 %tid) #0 [ "tag"(i32 %n) ], !dbg !9
  store i32 %sum, ptr addrspace(1) %out, align 4
  switch i32 %sum, label %done [
    i32 0, label %more
    i32 1, label %more
  ]

more:                                             ; preds = %work, %work
  call void asm sideeffect "mov.u32 %tid, $0;", "r"(i32 %"tid")
  br label %done

done:                                             ; preds = %more, %work, %entry
  %last = phi [1 x i32] [ [i32 1], %entry ], [ zeroinitializer, %work ], [ poison, %more ]
  ret void
}

define i32 @numbers(i32 %0, i32) {
  br label %3

3:                                                ; preds = %3, %2
  %4 = phi i32 [ %0, %2 ], [ %6, %3 ]
  add i32 %4, %1
  %6 = call i32 (i32, ...) @external(i32 %5, <2 x i32> <i32 1, i32 2>)
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %3

8:                                                ; preds = %3
  ret i32 %6
}

define void @throws() personality ptr @external {
  invoke void @throws()
          to label %fine unwind label %caught

fine:                                             ; preds = %0
  ret void

caught:                                           ; preds = %0
  %error = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  resume { ptr, i32 } %error
}

declare i32 @external(i32, ...)

declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()

attributes #0 = { nounwind memory(argmem: readwrite) vscale_range(1,2) "target-cpu"="sm_80" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "scale.cu", directory: "/elsewhere/kernels")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "scale", file: !1, line: 2, type: !3, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!5 = distinct !DISubprogram(name: "sum", file: !8, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocation(line: 3, column: 5, scope: !4)
!7 = !DILocalVariable(name: "tid", scope: !4, file: !1, line: 3)
!8 = !DIFile(filename: "sum.h", directory: "/elsewhere/kernels/include")
!9 = !DILocation(line: 2, scope: !5, inlinedAt: !6)
`;

/** The module as LLVM prints it. Throws if LLVM rejects it. */
export async function printed(text: string, ...flags: string[]) {
  return execFileSync(await llvmTool("opt"), ["-S", ...flags], { input: text, encoding: "utf8", stdio: "pipe" });
}
