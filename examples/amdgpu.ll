; Two kernels for AMD's CDNA 3.
;
; Hover over an instruction to see its GCN, or click the lens above a function and edit.
; Change gfx942 to gfx1100, which has no MFMA, to see an error.
; gpuir: cpu=gfx942

target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [256 x float] poison, align 4

; Reverses 256 floats in place, through LDS.
define amdgpu_kernel void @reverse(ptr addrspace(1) %data) #0 {
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr inbounds float, ptr addrspace(1) %data, i32 %thread
  %value = load float, ptr addrspace(1) %mine
  %slot = getelementptr inbounds float, ptr addrspace(3) @tile, i32 %thread
  store float %value, ptr addrspace(3) %slot

  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire

  %mirror = sub i32 255, %thread
  %other = getelementptr inbounds float, ptr addrspace(3) @tile, i32 %mirror
  %swapped = load float, ptr addrspace(3) %other
  store float %swapped, ptr addrspace(1) %mine
  ret void
}

; Each wave adds the product of two 16x16 matrices of halves to a matrix of floats.
define amdgpu_kernel void @multiply_tile(ptr addrspace(1) %a, ptr addrspace(1) %b, ptr addrspace(1) %c) #0 {
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %a.at = getelementptr inbounds <4 x half>, ptr addrspace(1) %a, i32 %thread
  %b.at = getelementptr inbounds <4 x half>, ptr addrspace(1) %b, i32 %thread
  %c.at = getelementptr inbounds <4 x float>, ptr addrspace(1) %c, i32 %thread
  %a.part = load <4 x half>, ptr addrspace(1) %a.at
  %b.part = load <4 x half>, ptr addrspace(1) %b.at
  %c.part = load <4 x float>, ptr addrspace(1) %c.at
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a.part, <4 x half> %b.part, <4 x float> %c.part, i32 0, i32 0, i32 0)
  store <4 x float> %sum, ptr addrspace(1) %c.at
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare void @llvm.amdgcn.s.barrier()
declare <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half>, <4 x half>, <4 x float>, i32, i32, i32)

attributes #0 = { "amdgpu-flat-work-group-size"="256,256" }
