; Two functions for NVIDIA's Turing.
;
; Hover over an instruction to see its PTX, or click the lens above a function and edit.
; @count_positive has an error: change sm_75 to sm_80 to mend it.
; gpuir: cpu=sm_75

target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @saxpy(float %a, ptr addrspace(1) %x, ptr addrspace(1) %y, i32 %n) {
entry:
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %width = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %width
  %i = add i32 %first, %thread
  %inside = icmp slt i32 %i, %n
  br i1 %inside, label %body, label %done

body:
  %x.at = getelementptr float, ptr addrspace(1) %x, i32 %i
  %y.at = getelementptr float, ptr addrspace(1) %y, i32 %i
  %x.i = load float, ptr addrspace(1) %x.at
  %y.i = load float, ptr addrspace(1) %y.at
  %scaled = fmul contract float %a, %x.i
  %sum = fadd contract float %scaled, %y.i
  store float %sum, ptr addrspace(1) %y.at
  br label %done

done:
  ret void
}

define i32 @count_positive(float %value) convergent {
  %positive = fcmp ogt float %value, 0.0
  %mine = zext i1 %positive to i32
  %count = call i32 @llvm.nvvm.redux.sync.add(i32 %mine, i32 -1)
  ret i32 %count
}

declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare i32 @llvm.nvvm.redux.sync.add(i32, i32)
